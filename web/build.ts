// Bundles the pages: npm run build [-- OUTDIR]
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import type { GameCard } from "./src/games/game";

const web = dirname(fileURLToPath(import.meta.url));
const outdir = resolve(process.argv[2] ?? "build/web");

/** esbuild gives a picture's address relative to the script, but the page would read it against its base. */
const pictureAddresses: Plugin = {
  name: "picture-addresses",
  setup(bundler) {
    bundler.onResolve({ filter: /\.svg$/, namespace: "file" }, ({ path, resolveDir, kind }) =>
      kind === "import-statement"
        ? { path: relative(web, join(resolveDir, path)), namespace: "picture" }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "picture" }, ({ path }) => ({
      contents: `import file from ${JSON.stringify(`./${path}`)}; export default new URL(file, import.meta.url).href;`,
      resolveDir: web,
    }));
  },
};

/**
 * esbuild makes a file of each set of modules that the same scripts import, which would cut the shell into
 * dozens. If each script that loads later imports the whole shell, the shell stays one file.
 */
const wholeShell: Plugin = {
  name: "whole-shell",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) =>
      kind === "dynamic-import" ? { path: relative(web, join(resolveDir, path)), namespace: "later" } : null,
    );
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./src/main"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: web,
    }));
  },
};

/** Runs the list of games here, without the pictures and pages that only a browser can load. */
async function readGames(): Promise<GameCard[]> {
  const list = await build({
    absWorkingDir: web,
    entryPoints: ["src/games/index.ts"],
    external: ["./page", "./plans"],
    loader: { ".svg": "empty" },
    bundle: true,
    format: "esm",
    write: false,
  });
  const source = encodeURIComponent(list.outputFiles[0]?.text ?? "");
  return (await import(`data:text/javascript,${source}`)).games;
}

const games = await readGames();
const pageOf = (game: GameCard) => `src/games/${game.id}/page.tsx`;

const options = {
  absWorkingDir: web,
  outdir: join(outdir, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2020", "safari15.4", "chrome108", "firefox101"],
  metafile: true,
  write: false,
} satisfies BuildOptions;

const scripts = await build({
  ...options,
  entryPoints: ["src/main.tsx"],
  splitting: true,
  loader: { ".svg": "file", ".css": "empty" },
  plugins: [pictureAddresses, wholeShell],
});

// A game's sheet has all that its scripts import, and stops at the list of games, which leads to the others.
const styles = await build({
  ...options,
  entryPoints: ["src/shell.css", "src/groups/groups.css", ...games.map(pageOf)],
  external: ["./src/games/index.ts"],
  loader: { ".svg": "file", ".woff2": "file" },
});

const urlOf = (output: string) => relative(outdir, resolve(web, output));
const escapeHtml = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function outputOf({ metafile }: { metafile: Metafile }, source: string): string {
  const found = Object.entries(metafile.outputs).find(
    ([path, output]) => output.entryPoint === source || (path.endsWith(".svg") && source in output.inputs),
  );
  if (!found) throw new Error(`Nothing imports web/${source}`);
  return found[0];
}

/** A script and all that it needs before it can run. */
function withImports(script: string): string[] {
  const imports = scripts.metafile.outputs[script]?.imports ?? [];
  return [
    script,
    ...imports.flatMap(({ kind, path }) => (kind === "import-statement" ? withImports(path) : [])),
  ];
}

const scriptOf = (game: GameCard) => outputOf(scripts, `later:src/games/${game.id}/page`);
const stylesOf = (game: GameCard) => styles.metafile.outputs[outputOf(styles, pageOf(game))]?.cssBundle;

/** A game's own page starts loading its script and styles at once; other pages only learn where they are. */
function assetTags(shown?: GameCard): string[] {
  const main = outputOf(scripts, "src/main.tsx");
  const needed = new Set([main, ...(shown ? [scriptOf(shown)] : [])].flatMap(withImports));
  const gameStyles = games.flatMap((game) => {
    const sheet = stylesOf(game);
    if (!sheet) return [];
    return game === shown
      ? `<link rel="stylesheet" href="${urlOf(sheet)}">`
      : `<meta name="styles-${game.id}" content="${urlOf(sheet)}">`;
  });
  return [
    `<link rel="icon" href="${urlOf(outputOf(scripts, "src/ui/logo.svg"))}">`,
    `<link rel="stylesheet" href="${urlOf(outputOf(styles, "src/shell.css"))}">`,
    ...gameStyles,
    `<meta name="styles-group" content="${urlOf(outputOf(styles, "src/groups/groups.css"))}">`,
    ...[...needed].map((script) => `<link rel="modulepreload" href="${urlOf(script)}">`),
    `<script type="module" src="${urlOf(main)}"></script>`,
  ];
}

async function writePage(name: string, game?: GameCard) {
  const fields: Record<string, string> = {
    game: game?.id ?? "",
    title: escapeHtml(game ? `${game.titles?.[name] ?? game.name.en} · Parlour` : "Parlour"),
    description: escapeHtml(game?.blurb.en ?? "Games for a class, a team or a family. No account needed."),
    assets: assetTags(game).join("\n    "),
  };
  const template = await readFile(join(web, "page.html"), "utf8");
  const html = template.replace(/{{(\w+)}}/g, (forTheServer, field) => fields[field] ?? forTheServer);
  await writeFile(join(outdir, `${name}.html`), html);
}

async function writeAssets() {
  const files = [...scripts.outputFiles, ...styles.outputFiles.filter(({ path }) => !path.endsWith(".js"))];
  await rm(join(outdir, "assets"), { recursive: true, force: true });
  await mkdir(join(outdir, "assets"), { recursive: true });
  for (const { path, contents } of files) {
    await writeFile(path, contents);
    if (!path.endsWith(".woff2")) await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  }
}

await writeAssets();
for (const name of ["index", "room", "privacy", "class", "party", "desk"]) await writePage(name);
for (const game of games) for (const path of game.paths) await writePage(path, game);
