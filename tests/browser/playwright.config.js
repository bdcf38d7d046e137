import { defineConfig } from "@playwright/test";

// Open the page with `page.goto("./")`: "/" would leave the sub-path.
const baseURL = `http://127.0.0.1:${process.env.KEYTRACE_TEST_PORT || 8173}/some/sub-path/`;

export default defineConfig({
  testMatch: process.env.KEYTRACE_BENCH ? "*.bench.js" : "*.spec.js",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  retries: 0,
  // Generous, since no test is about speed and two cores may be shared.
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: {
      // `./dev` sets this; without it Playwright uses its own download.
      executablePath: process.env.CHROMIUM || undefined,
      // The tests need no network, so keep the browser from calling home.
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-gpu",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
      ],
    },
  },
  webServer: { command: `node server.js ${baseURL}`, url: baseURL },
});
