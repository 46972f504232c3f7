import { defineConfig } from "@playwright/test";

// These tests drive the real program on loopback. They start no browser.
export default defineConfig({
  outputDir: "../../build/program-tests",
  reporter: "list",
  workers: 2,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
});
