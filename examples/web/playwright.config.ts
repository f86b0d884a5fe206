import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, chromiumPath } from "./tests/support/browsers";

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  // Much of a test is waiting, so one worker would leave two cores half idle.
  workers: 2,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // These two are slow, so only the tests that need them turn them on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: { executablePath: chromiumPath(), args: CHROMIUM_FLAGS },
  },
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    { name: "bundlers", testDir: "tests/bundlers" },
    { name: "pictures", testDir: "tests/pictures" },
    { name: "budgets", testDir: "tests/budgets", workers: 1, timeout: 1_800_000 },
  ],
});
