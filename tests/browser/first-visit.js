import { pointIn } from "./app.js";
import { plugInPad } from "./pad.js";
import { JUMPED, PAD, VANISHED } from "./samples.js";

/**
 * What a newcomer does in the first moments, on each device.
 * The code that this runs is the part of the WASM that loads first.
 */
export async function firstVisit(app) {
  const { page } = app;
  await page.getByRole("button", { name: /^Play Press/ }).click();
  await app.tap("Space");
  await app.verdict.getByText(JUMPED).first().waitFor();
  await app.tap("w", "s", "q", "m", "e");
  await app.verdict.getByText(VANISHED).first().waitFor();
  await app.verdict
    .getByRole("button", { name: /^Apply/ })
    .first()
    .waitFor();
  await app.tap("Escape", "w", "ArrowDown", "Enter", "Escape", "Escape");

  await app.view.click();
  await app.click(PAD.A, PAD.Start, PAD.Down, PAD.B);
  const top = await pointIn(app.stick("Left"), 0, 0.9);
  await page.mouse.move(top.x, top.y);
  await page.mouse.down();
  await page.mouse.move(top.x + 5, top.y + 5);
  await page.mouse.up();
  await app.settle();

  const pad = await plugInPad(app);
  await pad.push(1);
  await pad.press("A");
  await pad.letGo();
  await app.settle();

  // A browser allows no waiting for code while the page is being left.
  await page.evaluate(() => {
    for (const name of ["blur", "beforeunload", "pagehide"]) dispatchEvent(new Event(name));
  });
}
