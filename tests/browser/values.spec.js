import { expect, test } from "./fixtures.js";

test("a stick's value is followed through its modifiers, and plotted", async ({ app }) => {
  await app.start("Triggers and modifiers");
  const values = await app.tab("Values");
  await app.stick("Right").focus();
  await app.page.keyboard.down("ArrowRight");
  await expect(values).toContainText("Right stick gives IA_Aim (1, 0)");
  await expect(values).toContainText(/DeadZone.*Exponential.*IA_Aim comes to \(1, 0\)/);
  await expect(values.getByRole("figure")).toHaveText([/dead zone/, /Response/]);
});

test("a hold shows its progress", async ({ app }) => {
  const values = await app.tab("Values");
  await values.getByRole("combobox", { name: "Action" }).selectOption("IA_Sprint");
  await app.button("Pause").click();
  await app.page.keyboard.down("Shift");
  const progress = () => values.getByRole("progressbar").evaluate((bar) => bar.value);
  await expect(values).toContainText("Ongoing");
  const first = await progress();
  await app.button("Frame on").click();
  await expect.poll(progress).toBeGreaterThan(first);
});

test("the merged value names the key behind each component", async ({ app }) => {
  const values = await app.tab("Values");
  await app.page.keyboard.down("w");
  await app.page.keyboard.down("a");
  await expect(values).toContainText("x from A and y from W");
});
