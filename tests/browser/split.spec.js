// The published WASM comes in two parts. A first visit needs only the first.
import { readdirSync, readFileSync } from "node:fs";
import { App } from "./app.js";
import { cli, here, linkTo } from "./cli.js";

import { expect, test } from "./fixtures.js";
import { JUMPED, WAVED, wave } from "./samples.js";

const REST = /\/rest-\w+\.wasm$/;

test.beforeEach(() => {
  const files = readdirSync(new URL("../../dist", import.meta.url));
  test.skip(files.includes("boot.js"), "the site was left whole");
});

/** How the rest was asked for: by "fetch" in the background, or by "xhr" while the page waits. */
function watchRest(context) {
  const ways = [];
  context.on("request", (it) => REST.test(it.url()) && ways.push(it.resourceType()));
  return ways;
}

test("the rest is fetched at the first input, and not before", async ({ context, visit }) => {
  const ways = watchRest(context);
  const app = await visit();
  await app.page.waitForLoadState("networkidle");
  expect(ways).toEqual([]);
  await app.page.mouse.move(5, 5);
  await expect.poll(() => ways).toEqual(["fetch"]);
});

test("a key gets its verdict while the rest is on its way", async ({ context, visit }) => {
  // The background fetch never ends. Any other goes through, so that a failure is no hang.
  await context.route(
    REST,
    (route) => route.request().resourceType() === "xhr" && route.continue(),
  );
  const ways = watchRest(context);
  const app = await visit();
  await app.tap("Space");
  await expect(app.headline).toHaveText(JUMPED);
  expect(ways).toEqual(["fetch"]);
});

test("a call that cannot wait loads the rest at once", async ({ context, visit }) => {
  const ways = watchRest(context);
  const { page } = await visit();
  const records = await page.evaluate((text) => window.keytrace.run(text), wave());
  expect(JSON.stringify(records)).toContain("IA_Wave");
  await page.mouse.move(5, 5);
  await page.waitForLoadState("networkidle");
  expect(ways).toEqual(["xhr"]);
});

test("a link loads both parts before it opens", async ({ context, visit }) => {
  const ways = watchRest(context);
  const app = await visit(here(linkTo(wave())));
  await expect(app.headline).toHaveText(WAVED);
  expect(ways).toEqual(["fetch"]);
});

test("a failed fetch is tried again at the next input", async ({ context, page }) => {
  await context.route(REST, (route) => route.abort(), { times: 1 });
  await page.goto("./");
  await expect(new App(page).view).toBeVisible();
  let hasArrived = false;
  page.on("requestfinished", (request) => {
    hasArrived ||= REST.test(request.url());
  });
  let x = 0;
  await expect.poll(() => page.mouse.move(++x, 5).then(() => hasArrived)).toBe(true);
});

test("without the rest, the page says so and offers the work", async ({ context, page }) => {
  await context.route(REST, (route) => route.abort());
  await page.goto("./");
  const app = new App(page);
  await expect(app.view).toBeVisible();
  await app.tap("e");
  await page.getByText("Rules", { exact: true }).dispatchEvent("click");
  await expect(page.locator(".crash")).toContainText("could not load the rest");
  const started = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download your work" }).click();
  const work = readFileSync(await (await started).path(), "utf8");
  expect(cli("run", work)).toContain("EquipButton");
});
