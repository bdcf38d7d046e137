import { test as base, expect } from "@playwright/test";
import { App } from "./app.js";

export { expect };

export const test = base.extend({
  /** Opens an address in a new tab of a context. Any error in any such tab fails the test. */
  visit: async ({ context }, use) => {
    const errors = [];
    await use(async (url = "./", within = context) => {
      const page = await within.newPage();
      page.on("pageerror", (error) => errors.push(error.stack));
      page.on("console", (line) => line.type() === "error" && errors.push(line.text()));
      await page.goto(url);
      const app = new App(page);
      await expect(app.view).toBeVisible();

      return app;
    });
    expect(errors).toEqual([]);
  },

  /** The opening scene. */
  app: async ({ visit }, use) => use(await visit()),

  /** Opens an address in a browser profile that has nothing stored. */
  visitAfresh: async ({ browser, visit }, use) => {
    const context = await browser.newContext();
    await use((url) => visit(url, context));
    await context.close();
  },
});
