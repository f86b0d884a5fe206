import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const executablePath =
  process.env.CHROMIUM ??
  execSync("command -v chromium || command -v chromium-browser || command -v google-chrome").toString().trim();

export default defineConfig({
  forbidOnly: true,
  fullyParallel: true,
  timeout: 300_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    actionTimeout: 30_000,
    // These two are slow, so only the tests that need them turn them on.
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
  projects: [
    { name: "chromium", testDir: "tests/browser" },
    { name: "bundlers", testDir: "tests/bundlers" },
    { name: "pictures", testDir: "tests/pictures" },
    { name: "budgets", testDir: "tests/budgets", workers: 1, timeout: 1_800_000 },
  ],
});
