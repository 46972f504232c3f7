// Bundles each language's words apart from the scripts, so that a visit fetches one language.
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build, type Plugin } from "esbuild";
import { forBrowsers, web } from "./for-browsers";
import { type Language, languages } from "./src/i18n/choice";
import { fileOf, firstFile } from "./src/i18n/word-files";

/** The folders of the catalogues among a script's sources. */
export function cataloguesIn(sources: Record<string, unknown>): string[] {
  return Object.keys(sources).flatMap((source) => {
    const folder = source.match(/^src\/(.+)\/words\.ts$/)?.[1];
    if (!folder) return [];
    if (!readFileSync(join(web, source), "utf8").includes(`catalogue<typeof en>("${folder}")`)) {
      throw new Error(`web/${source} must name its own folder: catalogue<typeof en>("${folder}")`);
    }
    return [folder];
  });
}

/** A file of words imports nothing, so that it can be fetched and run before any other script. */
const alwaysIn = (language: Language): Plugin => ({
  name: "one-language",
  setup(bundler) {
    bundler.onLoad({ filter: /i18n[\\/]current\.ts$/ }, () => ({
      contents: `export const language = { value: "${language}" };`,
    }));
  },
});

/** The preloader reads the browser's storage, and needs none of the signals that are kept there. */
const withoutSignals: Plugin = {
  name: "without-signals",
  setup(bundler) {
    bundler.onResolve({ filter: /^@preact\/signals$/ }, () => ({ external: true, sideEffects: false }));
  },
};

/** A script whose default export has those catalogues in one language. */
export async function wordFile(folders: string[], language: Language): Promise<Uint8Array> {
  const imports = folders.map(
    (folder, at) => `import { ${language} as w${at} } from "./${folder}/${language}";`,
  );
  const entries = folders.map((folder, at) => `"${folder}": w${at}`);
  const { outputFiles } = await build({
    ...forBrowsers,
    stdin: { contents: `${imports.join("")} export default { ${entries} };`, resolveDir: join(web, "src") },
    format: "esm",
    plugins: [alwaysIn(language)],
    write: false,
  });
  return Buffer.concat(outputFiles.map(({ contents }) => contents));
}

/** The catalogues in `first` share a file, and each of the others has its own. */
export async function bundleWords(outdir: string, catalogues: string[], first = catalogues) {
  const later = (folders: string[]) => [...new Set(folders)].filter((folder) => !first.includes(folder));
  const parts = [
    { file: firstFile, folders: first },
    ...later(catalogues).map((folder) => ({ file: fileOf(folder), folders: [folder] })),
  ];
  const built = await Promise.all(
    parts.flatMap(({ file, folders }) =>
      languages.map(async (tag) => ({ name: `${file}-${tag}.js`, contents: await wordFile(folders, tag) })),
    ),
  );

  // With one hash for them all, a page can work out any file's address.
  const hash = createHash("sha256");
  for (const { contents } of built) hash.update(contents);
  const prefix = join(outdir, `words-${hash.digest("hex").slice(0, 8)}`);

  const { outputFiles } = await build({
    ...forBrowsers,
    entryPoints: ["src/preload.ts"],
    outdir,
    entryNames: "[name]-[hash]",
    format: "esm",
    plugins: [withoutSignals],
    write: false,
  });
  const [preloader] = outputFiles;
  if (!preloader) throw new Error("web/src/preload.ts gave no script");

  return {
    files: [preloader, ...built.map(({ name, contents }) => ({ path: `${prefix}-${name}`, contents }))],
    prefix,
    preloader: preloader.path,
    laterFilesOf: (folders: string[]) => later(folders).map(fileOf),
  };
}
