// Writes the pages that the server builds in: npm run build [-- OUTDIR]
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import { bundle, games } from "./bundle";

const outdir = resolve(process.argv[2] ?? "build/web");
const { files, page } = await bundle({
  outdir,
  entry: "src/main.tsx",
  firstWords: ["i18n", "pages/home", "pages/host", "rounds"],
  otherPages: { group: { script: "src/groups/page", styles: "src/groups/groups.css" } },
});

await rm(join(outdir, "assets"), { recursive: true, force: true });
await mkdir(join(outdir, "assets"), { recursive: true });
for (const { path, contents } of files) {
  await writeFile(path, contents);
  if (!path.endsWith(".woff2")) await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
}

for (const name of ["index", "room", "privacy", "class", "party", "desk"]) {
  await writeFile(join(outdir, `${name}.html`), page(name));
}
for (const game of games) {
  for (const path of game.paths) await writeFile(join(outdir, `${path}.html`), page(path, game));
}
