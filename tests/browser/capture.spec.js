import { expect, test } from "./fixtures.js";
import { JUMPED, PAD, VANISHED } from "./samples.js";

test("the capturing click is swallowed, and the next goes to the game", async ({ app }) => {
  await app.view.click();
  await expect(app.view).toContainText("Keyboard and mouse go to the game");
  await app.settle();
  await expect(app.verdict).toContainText("No key yet");
  await app.view.click();
  await expect(app.headline).toContainText("fired IA_Fire");
});

test("widgets get no clicks while the viewport holds the mouse", async ({ app }) => {
  await expect(app.view).toContainText("The viewport holds the mouse");
  await app.widget("Map").click();
  await app.widget("Map").click();
  await expect(app.headline).toContainText("fired IA_Fire");
});

test("the mouse clicks through the menu and its dialog", async ({ app }) => {
  await app.tap("Escape");
  await app.widget("Quit").click();
  await expect(app.widget("Really quit?")).toBeVisible();
  await app.widget("Leave").click();
  await expect(app.tree).toContainText("Mode: All");
});

test("the wheel goes to the game only once the mouse is captured", async ({ app }) => {
  await app.view.hover();
  await app.page.mouse.wheel(0, -100);
  await app.settle();
  await app.view.click();
  await app.page.mouse.wheel(0, 100);
  await expect(app.verdict).toContainText(/wheel/i);
  await app.settle();
  expect((await app.script()).match(/press MouseScroll\w+/g)).toEqual(["press MouseScrollDown"]);
});

test("losing the window releases held keys, and the log says so", async ({ app }) => {
  await app.tab("Keyboard and mouse");
  await app.page.keyboard.down("w");
  await app.expectHeld("W");
  await app.page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await app.expectHeld("W", false);
  await expect(await app.tab("Log")).toContainText("W released (forced)");
});

test("Tab leaves the view, releases its keys and ends the capture", async ({ app }) => {
  await app.tab("Keyboard and mouse");
  await app.page.keyboard.down("w");
  await app.expectHeld("W");
  await app.page.keyboard.press("Tab");
  await expect(app.view).not.toBeFocused();
  await expect(app.view).toContainText("Click here to use your keyboard");
  await app.expectHeld("W", false);
  await app.tap("e");
  expect(await app.script()).not.toMatch(/press (E|Tab)/);
});

test("clicking tabs and buttons leaves the keyboard with the game", async ({ app }) => {
  await app.tab("Values");
  await app.tab("Keyboard and mouse");
  await app.page.keyboard.down("w");
  await app.tab("Gamepad");
  await app.button("Pause").click();
  await app.button("Play").click();
  await app.control(PAD.Up).click();
  await app.page.keyboard.press("Space");
  await expect(app.headline).toHaveText(JUMPED);
  await app.tab("Keyboard and mouse");
  await app.expectHeld("W");
});

test("the Alt of Alt+Tab does not disturb a link's verdict", async ({ app, visitAfresh }) => {
  await app.tap("e");
  const other = await visitAfresh(await app.link());
  await other.tap("Alt");
  await expect(other.headline).toHaveText(VANISHED);
});

test("on a slow machine, focus comes with the first draw and a verdict with the next frame", async ({
  context,
  visit,
}) => {
  // Every piece of work seems to take too long, and what is put off until a timer never happens.
  await context.addInitScript(() => {
    let now = Date.now();
    Date.now = () => {
      now += 20;
      return now;
    };
    window.setTimeout = () => 0;
  });
  const app = await visit();
  const headline = await app.headline.evaluate(async (headline) => {
    const key = new KeyboardEvent("keydown", { code: "KeyE", key: "e", bubbles: true });
    document.activeElement.dispatchEvent(key);
    await new Promise(requestAnimationFrame);
    // A message posted in an animation frame arrives once that frame has been drawn.
    await new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      port2.postMessage(0);
    });
    return headline.textContent;
  });
  expect(headline).toBe(VANISHED);
});
