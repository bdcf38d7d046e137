import { expect, test } from "./fixtures.js";

test.beforeEach(({ app }) => app.start("Ability targeting"));

/** Holds F for at least this many frames, and waits for the server's answer. */
async function charge(app, frames) {
  await app.page.keyboard.down("f");
  await expect(app.headline).toHaveText("F activated Wall, and it waits for target data.");
  const start = await app.frame();
  await expect.poll(() => app.frame()).toBeGreaterThan(start + frames);
  await app.page.keyboard.up("f");
  await expect(app.headline).toContainText(/the server (applied|believed|rejected)/);
}

const flip = (app, name) => app.page.getByRole("switch", { name }).click();

test("the charged wall reaches the server", async ({ app }) => {
  await charge(app, 30);
  const script = await app.script();
  const [down, up] = ["press", "release"].map((verb) => script.match(`(\\d+) ${verb} F`)[1]);
  const height = 100 + 150 * Math.min((up - down) / 60, 2);
  await expect(app.headline).toContainText("F activated Wall, and the server applied it: a wall");
  const told = Number((await app.headline.innerText()).match(/(\d+) cm high/)[1]);
  expect(Math.abs(told - height)).toBeLessThanOrEqual(0.5);

  const diagram = await app.tab("Network");
  const wall = `Valid Data: a wall ${told} cm high`;
  for (const name of ["client", "server"]) {
    await expect(diagram.getByRole("group", { name }).getByText(wall)).toBeVisible();
  }
  await diagram.getByText("data, key 2, 133 bytes").click();
  await expect(diagram.locator("details[open] code")).toHaveText(/^02 00 01 01 .* 07 00 00 00$/);
  await expect(await app.tab("Abilities")).toContainText("Spawns: client 1, server 0");
});

test("a cheat is accepted, then rejected, and a link keeps the switches", async ({
  app,
  visitAfresh,
}) => {
  await charge(app, 10);
  await flip(app, "Tamper");
  await expect(app.headline).toContainText("the server believed a cheat: a wall 400 cm high");
  await flip(app, "Validate");
  await expect(app.headline).toContainText("the server rejected its data: it is out of range");
  await app.button("Truncate").click();
  await expect(app.headline).toContainText("the bytes are malformed");
  await app.button("50").click();

  const guest = await visitAfresh(await app.link());
  await expect(guest.headline).toContainText("the bytes are malformed");
  await expect(guest.button("50")).toHaveAttribute("aria-pressed", "true");
  await guest.verdict.getByRole("button", { name: "Apply" }).first().click();
  await expect(guest.headline).toContainText("the server applied it");
});

test("targeting consumes the press that would have built a wall", async ({ app }) => {
  await app.tap("1", "f");
  await expect(app.headline).toHaveText(
    "Targeting took F to confirm Bolt, so Wall did not activate.",
  );
  await expect(app.trace).toContainText("consumed to confirm Bolt");
  await expect(await app.tab("Log")).toContainText("consumed to confirm Bolt");
  await app.tap("2", "x");
  await expect(app.headline).toHaveText("Targeting took X to cancel Turret.");
});
