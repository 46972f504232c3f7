// Bundles the pages: npm run build [-- OUTDIR]
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build, type Plugin } from "esbuild";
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

const { metafile, outputFiles } = await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx", "src/shell.css", "src/groups/groups.css"],
  outdir: join(outdir, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2020", "safari15.4", "chrome108", "firefox101"],
  loader: { ".svg": "file", ".woff2": "file" },
  plugins: [pictureAddresses],
  metafile: true,
  write: false,
});

const urlOf = (output: string) => relative(outdir, resolve(web, output));
const escapeHtml = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function outputOf(source: string): string {
  const found = Object.entries(metafile.outputs).find(
    ([path, output]) => output.entryPoint === source || (path.endsWith(".svg") && source in output.inputs),
  );
  if (!found) throw new Error(`Nothing imports web/${source}`);
  return found[0];
}

/** A script and all that it needs before it can run. */
function withImports(script: string): string[] {
  const imports = metafile.outputs[script]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return [script, ...imports.flatMap(({ path }) => withImports(path))];
}

const scriptOf = (game: GameCard) => outputOf(`src/games/${game.id}/page.tsx`);
const stylesOf = (game: GameCard) => metafile.outputs[scriptOf(game)]?.cssBundle;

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

/** A game's own page starts loading its script and styles at once; other pages only learn where they are. */
function assetTags(games: GameCard[], shown?: GameCard): string[] {
  const main = outputOf("src/main.tsx");
  const scripts = new Set([main, ...(shown ? [scriptOf(shown)] : [])].flatMap(withImports));
  const gameStyles = games.flatMap((game) => {
    const styles = stylesOf(game);
    if (!styles) return [];
    return game === shown
      ? `<link rel="stylesheet" href="${urlOf(styles)}">`
      : `<meta name="styles-${game.id}" content="${urlOf(styles)}">`;
  });
  return [
    `<link rel="icon" href="${urlOf(outputOf("src/ui/logo.svg"))}">`,
    `<link rel="stylesheet" href="${urlOf(outputOf("src/shell.css"))}">`,
    ...gameStyles,
    `<meta name="styles-group" content="${urlOf(outputOf("src/groups/groups.css"))}">`,
    ...[...scripts].map((script) => `<link rel="modulepreload" href="${urlOf(script)}">`),
    `<script type="module" src="${urlOf(main)}"></script>`,
  ];
}

async function writePage(name: string, games: GameCard[], game?: GameCard) {
  const fields: Record<string, string> = {
    game: game?.id ?? "",
    title: escapeHtml(game ? `${game.titles?.[name] ?? game.name.en} · Parlour` : "Parlour"),
    description: escapeHtml(game?.blurb.en ?? "Games for a class, a team or a family. No account needed."),
    assets: assetTags(games, game).join("\n    "),
  };
  const template = await readFile(join(web, "page.html"), "utf8");
  const html = template.replace(/{{(\w+)}}/g, (forTheServer, field) => fields[field] ?? forTheServer);
  await writeFile(join(outdir, `${name}.html`), html);
}

async function writeAssets(games: GameCard[]) {
  // For any script that can load the games, esbuild also gathers all their styles into a sheet. No page uses those.
  const unused = Object.values(metafile.outputs)
    .filter(({ cssBundle }) => !games.some((game) => stylesOf(game) === cssBundle))
    .flatMap(({ cssBundle }) => (cssBundle ? resolve(web, cssBundle) : []));
  await rm(join(outdir, "assets"), { recursive: true, force: true });
  await mkdir(join(outdir, "assets"), { recursive: true });
  for (const { path, contents } of outputFiles.filter((file) => !unused.includes(file.path))) {
    await writeFile(path, contents);
    if (!path.endsWith(".woff2")) await writeFile(`${path}.gz`, gzipSync(contents, { level: 9 }));
  }
}

const games = await readGames();
await writeAssets(games);
for (const name of ["index", "room", "privacy", "class", "party", "desk"]) await writePage(name, games);
for (const game of games) for (const path of game.paths) await writePage(path, games, game);
