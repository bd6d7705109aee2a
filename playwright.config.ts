import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tools/chromium.ts";

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  forbidOnly: true,
  // Without motion a click need not wait for a card to land. Some tests turn it back on.
  use: {
    launchOptions,
    contextOptions: { reducedMotion: "reduce" },
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    serviceWorkers: "block",
  },
});
