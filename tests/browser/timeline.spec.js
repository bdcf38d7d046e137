import { pointIn } from "./app.js";
import { expect, test } from "./fixtures.js";
import { JUMPED, MAP_TAKEN, VANISHED } from "./samples.js";

const lanes = (app) => app.timeline.getByRole("group", { name: "Lanes" });

test("while paused, input and the buttons step one frame", async ({ app }) => {
  await app.settle();
  await app.button("Pause").click();
  const start = await app.frame();
  await app.page.keyboard.down("w");
  await app.settle();
  expect(await app.frame()).toBe(start + 1);
  await app.button("Frame on").click();
  await expect(app.scrubber).toHaveValue(String(start + 2));
  await expect(app.view).toContainText("Hero heard IA_Move");
  await app.button("Frame back").click();
  await expect(app.scrubber).toHaveValue(String(start + 1));
});

test("every panel follows the cursor", async ({ app }) => {
  await app.tap("e");
  const beforeMenu = await app.frame();
  await app.tap("Escape", "w");
  await expect(app.tree).toContainText("Mode: Menu");
  await app.scrubber.fill(String(beforeMenu));
  await expect(app.headline).toHaveText(VANISHED);
  await expect(app.tree).toContainText("Mode: All");
  await expect(app.widget("Paused")).toBeHidden();
  await expect(app.region("Game state")).toContainText("injected");

  await app.button("Play").click();
  await expect(app.headline).toContainText("Menu mode blocked W");
});

test("a slower speed plays fewer frames in the same time", async ({ app }) => {
  await app.settle();
  await app.page.clock.install();
  await app.page.clock.pauseAt(Date.now() + 60_000);
  await app.page.keyboard.down("w");
  const framesInASecond = async (speed) => {
    await app.page.getByRole("combobox", { name: "Speed" }).selectOption(speed);
    await app.page.clock.runFor(100);
    const before = await app.frame();
    await app.page.clock.runFor(1000);
    return (await app.frame()) - before;
  };
  // The clock is a stand-in, so these are counts and not timings.
  expect((await framesInASecond("1")) / 10).toBeCloseTo(6, 0);
  expect((await framesInASecond("0.1")) / 3).toBeCloseTo(2, 0);
});

test("input in the past replaces what came after, and can be undone", async ({ app }) => {
  await app.tap("Space");
  const afterJump = await app.frame();
  await app.tap("e");
  const whole = await app.script();
  await app.scrubber.fill(String(afterJump));
  await app.view.focus();
  await app.tap("m");
  await expect(app.page.getByRole("status")).toContainText("New input replaced the presses");
  const branch = await app.script();
  expect(branch.match(/press \w+/g)).toEqual(["press SpaceBar", "press M"]);

  await app.button("Bring them back").click();
  expect(await app.script()).toBe(whole);
  await app.button("Redo").click();
  expect(await app.script()).toBe(branch);
});

test("clearing the recording can be undone", async ({ app }) => {
  await app.tap("e");
  await app.button("Clear the recording").click();
  await expect(app.verdict).toContainText("No key yet");
  await app.button("Undo").click();
  await expect(app.headline).toHaveText(VANISHED);
});

test("an action's lane follows its key's, and a span selects its stroke", async ({ app }) => {
  await app.tap("Space", "m", "e");
  await expect(lanes(app).locator(".lane-name")).toHaveText([
    "Space",
    "IA_Jump",
    "M",
    "E",
    "IA_Equip",
  ]);
  await lanes(app).getByTitle("to game").click();
  await expect(app.headline).toHaveText(JUMPED);

  const span = await pointIn(lanes(app).getByTitle("to game"), -1);
  const cursor = await pointIn(app.timeline.locator(".cursor"));
  expect(Math.abs(cursor.x - span.x)).toBeLessThan(8);
});

test("dragging along a track scrubs", async ({ app }) => {
  await app.tap("Space", "e");
  const { mouse } = app.page;
  const track = lanes(app).locator(".track").first();
  await track.click({ position: { x: 2, y: 8 } });
  await expect(app.verdict).toContainText("No key yet");
  await mouse.down();
  const { x, y } = await pointIn(track, 0.99);
  await mouse.move(x, y);
  await expect(app.headline).toHaveText(VANISHED);
});

test("the log lists events newest first, and selects any of them", async ({ app }) => {
  await app.tap("m", "e");
  const entries = (await app.tab("Log")).getByRole("button");
  await expect(entries).toHaveText([/E released/, /E pressed/, /M released/, /M pressed/]);
  await entries.last().click();
  await expect(entries.last()).toHaveAttribute("aria-current", "true");
  await expect(app.headline).toHaveText(MAP_TAKEN);
  await expect(app.tree.getByRole("listitem").filter({ hasText: "consumed" })).toContainText(
    "MapButton",
  );
});

test("the speed menu follows the speed when other work is opened", async ({ app }) => {
  const speed = app.page.getByRole("combobox", { name: "Speed" });
  for (const choice of ["0.5", "1", "0.25"]) await speed.selectOption(choice);
  await app.start("Third person");
  await expect(speed).toHaveValue("1");
});
