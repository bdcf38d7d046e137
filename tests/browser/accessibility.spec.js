import { audit } from "./audit.js";
import { expect, test } from "./fixtures.js";
import { VANISHED } from "./samples.js";
import { tour } from "./tour.js";

for (const [colorScheme, width, height] of [
  ["light", 1440, 900],
  ["dark", 1280, 720],
  ["light", 360, 740],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("axe-core finds no WCAG 2.2 AA violation", async ({ app }) => {
      test.slow();
      await tour(app, (name) => audit(app.page, name));
    });
  });
}

test("the verdict's live region stays in place, or a screen reader would miss its change", async ({
  app,
}) => {
  const region = await app.headline.elementHandle();
  await app.tap("e");
  expect(await region.textContent()).toBe(VANISHED);
});
