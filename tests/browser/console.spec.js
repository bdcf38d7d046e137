import { expect, test } from "./fixtures.js";

const prompt = (app) => app.page.getByRole("textbox", { name: "Command" });

/** Returns the line's reply. */
async function run(app, line) {
  await prompt(app).fill(line);
  await prompt(app).press("Enter");
  return app.page.getByRole("log").locator("pre").last();
}

test.beforeEach(({ app }) => app.tab("Console"));

test("Tab completes, Up recalls, and Tab still leaves", async ({ app }) => {
  const { keyboard } = app.page;
  await expect(prompt(app)).toBeFocused();
  await keyboard.type("add-c");
  await keyboard.press("Tab");
  await keyboard.type("IMC_V");
  await keyboard.press("Tab");
  await keyboard.press("Enter");
  await keyboard.press("ArrowUp");
  await expect(prompt(app)).toHaveValue("add-context IMC_Vehicle");
  await prompt(app).clear();
  await keyboard.press("Tab");
  await expect(prompt(app)).not.toBeFocused();

  await app.settle();
  await app.view.focus();
  await app.tap("Space");
  await expect(app.headline).toContainText("IA_Brake");
});

test("a mistake gets a suggestion, and records nothing", async ({ app }) => {
  await expect(await run(app, "pres E")).toContainText("Did you mean press?");
  expect(await app.script()).toBe("");
});

test("Input.+action injects until Input.-action", async ({ app }) => {
  await run(app, "Input.+action IA_Fire");
  await expect(app.view).toContainText("Hero heard IA_Fire");
  await expect(await run(app, "showdebug enhancedinput")).toContainText("IA_Fire: Triggered");
  await run(app, "Input.-action IA_Fire");
  await app.settle();
  await expect(await run(app, "showdebug enhancedinput")).toContainText("IA_Fire: None");
});

test("Input.+key holds a key past the UI", async ({ app }) => {
  await run(app, "Input.+key E");
  await expect(app.view).toContainText("Hero heard IA_Use");
  await run(app, "Input.-key E");
  await app.settle();
  await expect(await run(app, "showdebug enhancedinput")).toContainText("IA_Use: None");
});

test("the CommonUI dumps tell the state at the cursor", async ({ app }) => {
  await run(app, "activate PauseMenu");
  await app.settle();
  const tree = await run(app, "CommonUI.DumpActivatableTree");
  await expect(tree).toContainText("PauseMenu (layer 50, activated, active root, leafmost)");
  await expect(await run(app, "CommonUI.DumpInputConfig")).toContainText("Input mode: Menu");
  await app.scrubber.fill("1");
  await expect(await run(app, "CommonUI.DumpInputConfig")).toContainText("Input mode: All");
});
