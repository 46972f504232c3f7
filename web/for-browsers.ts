import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { BuildOptions } from "esbuild";

export const web = dirname(fileURLToPath(import.meta.url));

export const forBrowsers = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2020", "safari15.4", "chrome108", "firefox101"],
} satisfies BuildOptions;
