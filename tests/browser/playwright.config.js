import { defineConfig } from "@playwright/test";

// games.test is a plain-HTTP origin that is not localhost. No other name resolves, so nothing leaves the machine.
const LOOPBACK_ONLY = [
  "--no-proxy-server",
  "--host-resolver-rules=MAP games.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
];
// A test's page lives for seconds: too short to repay optimising its wasm, or emulating a graphics card.
const SHORT_LIVED_PAGES = [
  "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation",
  "--disable-gpu",
  "--disable-software-rasterizer",
];

const chromium = (...args) => ({ executablePath: process.env.CHROMIUM, args: [...LOOPBACK_ONLY, ...args] });

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // Tests also wait, for bots and rate limits, so there are more workers than cores.
  workers: "150%",
  // Only there to end a test that would otherwise hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: { actionTimeout: 30_000, launchOptions: chromium() },
  projects: [
    {
      name: "browser",
      testMatch: "*.spec.js",
      testIgnore: ["release.spec.js", "proxies.spec.js", "engines.spec.js"],
      use: { launchOptions: chromium(...SHORT_LIVED_PAGES) },
    },
    { name: "release", testMatch: "release.spec.js" },
    { name: "engines", testMatch: "engines.spec.js" },
    { name: "proxies", testMatch: "proxies.spec.js" },
    { name: "bench", testMatch: "*.bench.js" },
  ],
});
