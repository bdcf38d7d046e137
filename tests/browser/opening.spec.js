import { here, linkTo } from "./cli.js";
import { expect, test } from "./fixtures.js";
import { VANISHED, WAVED, wave } from "./samples.js";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

/** Pastes or drops text, or a file if it has a name. */
const deliver = (app, how, text, name) =>
  app.view.evaluate(
    (view, [how, text, name]) => {
      const data = new DataTransfer();
      if (name) data.items.add(new File([text], name));
      else data.setData("text/plain", text);
      const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      view.dispatchEvent(how === "drop" ? new DragEvent(how, init) : new ClipboardEvent(how, init));
    },
    [how, text, name],
  );

test("Ctrl+V in the game view opens another host's link, however it was wrapped", async ({
  app,
}) => {
  const quoted = linkTo(wave()).replace(/.{60}/g, "$&\n> ");
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), quoted);
  await app.page.keyboard.press("Control+v");
  await expect(app.headline).toHaveText(WAVED);
});

for (const [how, what, make, name] of [
  ["paste", "a scenario", wave],
  ["paste", "a file", wave, "wave.toml"],
  ["drop", "a link", () => linkTo(wave())],
  ["drop", "a file", wave, "wave.toml"],
]) {
  test(`a ${how} of ${what} opens it`, async ({ app }) => {
    await deliver(app, how, make(), name);
    await expect(app.headline).toHaveText(WAVED);
  });
}

const swap = (link, at) =>
  link.slice(0, at) + (link.at(at) === "A" ? "B" : "A") + link.slice(at + 1);

for (const [fault, spoil] of Object.entries({
  "is cut off": (link) => link.slice(0, -20),
  "is damaged": (link) => swap(link, -20),
  "is from a newer version": (link) => link.replace("#v1.", "#v99."),
})) {
  test(`a link that ${fault} says so, and keeps what was open`, async ({ app }) => {
    const link = spoil(linkTo(wave()));
    await app.tap("e");
    await deliver(app, "paste", link);
    await expect(app.alert).toContainText(fault);
    await app.button("Dismiss").click();

    await app.page.goto(here(link));
    await expect(app.alert).toContainText(fault);
    await expect(app.headline).toHaveText(VANISHED);
  });
}

test("a broken link in a new tab falls back on the opening scene", async ({ visit }) => {
  const app = await visit(here(linkTo(wave()).slice(0, -20)));
  await expect(app.alert).toContainText("is cut off");
  await app.tap("e");
  await expect(app.headline).toHaveText(VANISHED);
});

test("a faulty scenario names its file and fault, and keeps what was open", async ({ app }) => {
  await app.tap("e");
  await deliver(app, "drop", wave().replace('key = "K"', 'key = "Kay"'), "typo.toml");
  await expect(app.alert).toContainText(/typo\.toml.*Kay/s);
  await expect(app.headline).toHaveText(VANISHED);
});

test("a link typed into the address opens even if a save clears the address first", async ({
  app,
}) => {
  await app.page.evaluate((link) => {
    location.hash = new URL(link).hash;
    history.replaceState(null, "", location.pathname);
  }, linkTo(wave()));
  await expect(app.headline).toHaveText(WAVED);
});
