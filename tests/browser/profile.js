// Records which functions a first visit runs, for scripts/split.sh.
// Arguments: the site's folder, an instrumented copy of its WASM, the profile to write, and how
// many times slower to run.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App } from "./app.js";
import { firstVisit } from "./first-visit.js";
import config from "./playwright.config.js";

const [site, instrumented, profile, slowdown] = process.argv.slice(2);
const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage({ viewport: config.use.viewport });

// Every request is answered from disk, so no server is needed.
await page.route("**/*", (route) => {
  const name = new URL(route.request().url()).pathname;
  return route.fulfill({ path: name.endsWith(".wasm") ? instrumented : join(site, name) });
});
await page.addInitScript(() => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.wasmExports = made.instance.exports;
    return made;
  };
});
const session = await page.context().newCDPSession(page);
await session.send("Emulation.setCPUThrottlingRate", { rate: Number(slowdown) });
await page.goto("http://127.0.0.1/index.html");
await firstVisit(new App(page));

// Should the rest fail to load, the first part has to say so by itself.
await page.evaluate(() => reportError(new WebAssembly.LinkError("No connection")));
await page.getByRole("link", { name: "Download your work" }).waitFor();

const bytes = await page.evaluate(() => {
  const { memory, __write_profile: write } = window.wasmExports;
  const [size, pageSize] = [write(0, 0), 65_536];
  const at = memory.grow(Math.ceil(size / pageSize)) * pageSize;
  write(at, size);
  return [...new Uint8Array(memory.buffer, at, size)];
});
writeFileSync(profile, Buffer.from(bytes));
await browser.close();
