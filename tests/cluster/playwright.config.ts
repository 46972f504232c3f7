import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config";

export default defineConfig({
  ...browser,
  workers: 1,
  outputDir: "../../build/cluster-tests",
  timeout: 400_000,
});
