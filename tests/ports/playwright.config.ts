import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config";

// `scripts/test ports` builds what these need.
export default defineConfig({ ...browser, workers: 1, outputDir: "../../build/ports-tests" });
