import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./fixtures.js";
import { tour } from "./tour.js";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const [colorScheme, width, height] of [
  ["light", 1440, 900],
  ["dark", 1280, 720],
  ["light", 360, 740],
]) {
  test.describe(`${colorScheme}, ${width} px wide`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("axe-core finds no WCAG 2.2 AA violation", async ({ app }) => {
      test.slow();
      await tour(app, async (name) => {
        // Legacy mode spares a second page, which only frames need.
        const axe = new AxeBuilder({ page: app.page }).setLegacyMode().withTags(WCAG_22_AA);
        const faults = (await axe.analyze()).violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
        );
        expect.soft(faults, name).toEqual([]);
      });
    });
  });
}
