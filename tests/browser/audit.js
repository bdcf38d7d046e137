import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

/** The WCAG 2.2 AA violations that axe-core finds in the page, or in a part of it. */
async function violations(page, within) {
  // Legacy mode spares a second page, which only frames need.
  const axe = new AxeBuilder({ page }).setLegacyMode().withTags(WCAG_22_AA);
  const found = await (within ? axe.include(within) : axe).analyze();
  return found.violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
}

/** Whatever scrolls sideways. */
export const overflows = (page) =>
  page
    .locator("html, .panel, .panel-body, .dialog-body")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.outerHTML.slice(0, 120)),
    );

/** Fails softly for each violation, and for anything that scrolls sideways. */
export async function audit(page, name, within) {
  expect.soft([...(await violations(page, within)), ...(await overflows(page))], name).toEqual([]);
}
