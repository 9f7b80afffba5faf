import { defineConfig } from "@playwright/test";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // A test spends a third of its time waiting, so there are more workers than cores.
  workers: "150%",
  // Only there to end a test that would otherwise hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    launchOptions: {
      executablePath: process.env.CHROMIUM,
      // games.test is a plain-HTTP origin that is not localhost. No other name resolves, so nothing leaves the machine.
      args: [
        "--no-proxy-server",
        // With no graphics card, emulating one is slower than drawing without it.
        "--disable-gpu",
        "--disable-software-rasterizer",
        "--host-resolver-rules=MAP games.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
      ],
    },
  },
  projects: [
    { name: "browser", testMatch: "*.spec.js", testIgnore: ["release.spec.js", "proxies.spec.js", "engines.spec.js"] },
    { name: "release", testMatch: "release.spec.js" },
    { name: "engines", testMatch: "engines.spec.js" },
    { name: "proxies", testMatch: "proxies.spec.js" },
    { name: "bench", testMatch: "*.bench.js" },
  ],
});
