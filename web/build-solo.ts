// Writes the site that needs no server: tsx web/build-solo.ts OUTDIR FOLDER_OF_ROOMS_WASM
import { createHash } from "node:crypto";
import { cp, mkdir, writeFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { build } from "esbuild";
import { bundle } from "./bundle";
import { forBrowsers, web } from "./for-browsers";

const outdir = resolve(process.argv[2] ?? "build/solo");
const compiled = resolve(process.argv[3] ?? "build/wasm");

const { files, page } = await bundle({
  outdir,
  entry: "src/solo/main.tsx",
  // Only hosts and groups load anything but a whole page.
  loadsLater: (path) => path === "./page",
  alias: { "parlour-rooms": join(compiled, "rooms.js"), "parlour-rooms.wasm": join(compiled, "rooms.wasm") },
});
const index = page("index", undefined, [
  '<link rel="manifest" href="manifest.json">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
]).replace("{{base}}", "./");

await mkdir(join(outdir, "assets"), { recursive: true });
for (const { path, contents } of files) await writeFile(path, contents);
await writeFile(join(outdir, "index.html"), index);
await cp(join(web, "solo-files"), outdir, { recursive: true });

// The built-in words need only the fonts for Western letters.
const isNeeded = (name: string) => !name.endsWith(".woff2") || /-latin-(?!ext)/.test(name);
const kept = [
  "./",
  "manifest.json",
  ...new Set(files.map(({ path }) => relative(outdir, path)).filter(isNeeded)),
];
await build({
  ...forBrowsers,
  entryPoints: ["src/solo/service-worker.ts"],
  outfile: join(outdir, "service-worker.js"),
  define: {
    FILES: JSON.stringify(kept),
    // An asset's name changes with its contents.
    VERSION: JSON.stringify(createHash("sha256").update(index).update(kept.join()).digest("hex")),
  },
});
