import { defineConfig } from "@playwright/test";
import browser from "../browser/playwright.config";

export default defineConfig({ ...browser, outputDir: "../../build/hosting-tests" });
