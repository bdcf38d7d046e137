import { readdirSync, readFileSync } from "node:fs";
import { cli, linkTo } from "./cli.js";
import { expect, test } from "./fixtures.js";
import { wave } from "./samples.js";

const run = (app, input) => app.page.evaluate((input) => window.keytrace.run(input), input);

for (const folder of ["tests/scenarios/", "crate/starts/"]) {
  test(`run equals the command line for all of ${folder}`, async ({ app }) => {
    test.slow();
    const root = new URL(`../../${folder}`, import.meta.url);
    const names = readdirSync(root, { recursive: true }).filter((name) =>
      /\.(toml|json)$/.test(name),
    );
    expect(names).not.toEqual([]);
    const texts = names.map((name) => readFileSync(new URL(name, root), "utf8"));
    const results = await app.page.evaluate(
      // As one string, which crosses far faster. JSON would lose the sign of a zero.
      (texts) =>
        JSON.stringify(
          texts.map((text) => window.keytrace.run(text)),
          (_, it) => (Object.is(it, -0) ? "-0" : it),
        ),
      texts,
    );
    JSON.parse(results, (_, it) => (it === "-0" ? -0 : it)).forEach((records, at) => {
      const lines = cli("run", texts[at], "--json").split("\n").filter(Boolean);
      expect(records, names[at]).toEqual(lines.map((line) => JSON.parse(line)));
    });
  });
}

test("run takes a link too, and leaves the page alone", async ({ app }) => {
  expect(await run(app, linkTo(wave()))).toEqual(await run(app, wave()));
  await expect(app.verdict).toContainText("No key yet");
});

test("run throws on bad input, and works afterwards", async ({ app }) => {
  await expect(run(app, 7)).rejects.toThrow("as a string");
  await expect(run(app, undefined)).rejects.toThrow("as a string");
  await expect(run(app, "version = 1\nfps = 0")).rejects.toThrow("fps");
  await expect(run(app, linkTo(wave()).slice(0, -20))).rejects.toThrow("cut off");
  expect(await run(app, wave())).not.toEqual([]);
});

test("the manual's example gives what it says", async ({ app }) => {
  const page = readFileSync(new URL("../../docs/library.md", import.meta.url), "utf8");
  const [, code, result] = page.match(/```js\n([^`]*); \/\/ (.*)\n```/);
  expect(await app.page.evaluate(code)).toBe(JSON.parse(result));
});
