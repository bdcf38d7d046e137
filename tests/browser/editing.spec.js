import { expect, test } from "./fixtures.js";
import { JUMPED, PAD, VANISHED, WAVED, wave } from "./samples.js";

test("an edit replays the presses at once, and can be undone", async ({ app }) => {
  await app.tap("e");
  await app.button("Edit setup").click();
  await app.editSetup('"E", action = "IA_Equip"', '"F", action = "IA_Equip"');
  await expect(app.headline).toHaveText("E fired IA_Use, and Hero heard it.");
  await app.button("Undo").click();
  await expect(app.headline).toHaveText(VANISHED);
  await expect(app.setup).toHaveValue(/"E", action = "IA_Equip"/);
});

test("an error is shown in place, while the last good setup runs", async ({ app }) => {
  await app.tap("e");
  await app.button("Edit setup").click();
  await app.editSetup('shortcut = "IA_Map"', 'shortcut = "IA_Mop"');
  await expect(app.setup).toHaveAttribute("aria-invalid", "true");
  await expect(app.headline).toHaveText(VANISHED);
  await app.page.getByRole("button", { name: /^Error at line \d+.*IA_Mop.*IA_Map/ }).click();
  const atCaret = await app.setup.evaluate((box) => box.value.slice(box.selectionStart));
  expect(atCaret).toMatch(/^"?IA_Mop/);
  await app.editSetup("IA_Mop", "IA_Map");
  await expect(app.setup).toHaveAttribute("aria-invalid", "false");
});

test("typing keeps the caret where it is", async ({ app }) => {
  await app.button("Edit setup").click();
  const before = await app.setup.inputValue();
  await app.setup.press("Control+Home");
  await app.page.keyboard.type("fps = 30\n");
  await expect(app.setup).toHaveValue(`fps = 30\n${before}`);
  await expect(app.setup).toHaveAttribute("aria-invalid", "false");
});

test("the presses can be edited as text", async ({ app }) => {
  await app.button("Edit setup").click();
  await app.tab("Presses");
  await app.presses.fill("5 pres SpaceBar");
  await expect(app.page.getByRole("button", { name: /^Error at line 1/ })).toBeVisible();
  await app.presses.fill("5 press SpaceBar\n8 release SpaceBar");
  await expect(app.headline).toHaveText(JUMPED);
});

test("the engine switch decides whether a tap within one frame is seen", async ({ app }) => {
  await app.openText(wave("1 press K\n1 release K"));
  await expect(app.headline).toContainText("the tap was lost");
  await app.page.getByRole("combobox", { name: "Engine version" }).selectOption("latest");
  await expect(app.headline).toHaveText(WAVED);
  await app.button("Edit setup").click();
  await expect(app.setup).toHaveValue(/engine = "latest"/);
});

test("a remedy cures the recorded fault", async ({ app }) => {
  await app.start("Pad A clicks the mouse");
  await app.click(PAD.A);
  await expect(app.headline).toContainText("into a left click");
  await app.tab("Settings");
  await app.page.getByRole("switch", { name: "Accept clicks only in Menu mode" }).click();
  await expect(app.headline).toContainText("fired IA_Jump");
});

test("markup in a scenario stays text", async ({ app }) => {
  const markup = "<img/src=x><b>bold</b>";
  await app.openText(`version = 1
title = "${markup}"
hint = "${markup}"
script = "1 press K"
[[widgets]]
name = "Menu"
label = "${markup}"
config = { mode = "Menu" }
bindings = [{ keys = ["K"], label = "${markup}" }]`);
  await expect(app.page.getByRole("banner")).toContainText(markup);
  await expect(app.view).toContainText(markup);
  await app.openText(wave().replaceAll("IA_Wave", markup));
  await expect(app.alert.or(app.headline).filter({ hasText: markup })).toBeVisible();
  await app.button("Open").click();
  await expect(app.dialog).toContainText(markup);
  await expect(app.page.locator("img, b:text-is('bold')")).toHaveCount(0);
});

test("a refused engine version does not stay chosen", async ({ app }) => {
  const engine = app.page.getByRole("combobox", { name: "Engine version" });
  await app.button("Edit setup").click();
  await app.editSetup("layer = 50", "layer = fif");
  await engine.selectOption("latest");
  await expect(app.alert).toContainText("has errors");
  await expect(engine).toHaveValue("5.5");
});
