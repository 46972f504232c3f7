// Bundles the scripts and styles, for the server's pages and for the solo site.
import { readFile } from "node:fs/promises";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import type { GameCard } from "./src/games/game";

export const web = dirname(fileURLToPath(import.meta.url));

export interface Site {
  outdir: string;
  entry: string;
  /** Style sheets that a page links when it first needs them, by id. The games' own are added. */
  laterStyles?: Record<string, string>;
  /** Which of the scripts that load later this site has, by the path that imports each. */
  loadsLater?(path: string): boolean;
  alias?: Record<string, string>;
}

/** esbuild gives a file's address relative to the script, but the page would read it against its base. */
const fileAddresses: Plugin = {
  name: "file-addresses",
  setup(bundler) {
    bundler.onResolve({ filter: /\.(svg|wasm)$/, namespace: "file" }, ({ path, resolveDir, kind }) =>
      kind === "import-statement"
        ? {
            path: path.startsWith(".") ? `./${relative(web, join(resolveDir, path))}` : path,
            namespace: "address",
          }
        : null,
    );
    bundler.onLoad({ filter: /./, namespace: "address" }, ({ path }) => ({
      contents: `import file from ${JSON.stringify(path)}; export default new URL(file, import.meta.url).href;`,
      resolveDir: web,
    }));
  },
};

/**
 * esbuild makes a file of each set of modules that the same scripts import, which would cut the shell into
 * dozens. If each script that loads later imports the whole shell, the shell stays one file.
 */
const wholeShell = ({ entry, loadsLater = () => true }: Site): Plugin => ({
  name: "whole-shell",
  setup(bundler) {
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir, kind }) => {
      if (kind !== "dynamic-import") return null;
      if (!loadsLater(path)) return { external: true };
      return { path: relative(web, join(resolveDir, path)), namespace: "later" };
    });
    bundler.onLoad({ filter: /./, namespace: "later" }, ({ path }) => ({
      contents: `import "./${entry}"; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: web,
    }));
  },
});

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

export const games = await readGames();

export const forBrowsers = {
  absWorkingDir: web,
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2020", "safari15.4", "chrome108", "firefox101"],
} satisfies BuildOptions;

const pageOf = ({ id }: GameCard) => `src/games/${id}/page`;
const escapeHtml = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function outputOf({ outputs }: Metafile, source: string): string {
  const found = Object.entries(outputs).find(
    ([path, output]) => output.entryPoint === source || (path.endsWith(".svg") && source in output.inputs),
  );
  if (!found) throw new Error(`Nothing imports web/${source}`);
  return found[1].cssBundle ?? found[0];
}

/** A script and all that it needs before it can run. */
function withImports(metafile: Metafile, script: string): string[] {
  const imports = metafile.outputs[script]?.imports.filter(({ kind }) => kind === "import-statement") ?? [];
  return [script, ...imports.flatMap(({ path }) => withImports(metafile, path))];
}

/** Gives the files for `assets`, and a way to make each page. */
export async function bundle(site: Site) {
  const options = {
    ...forBrowsers,
    outdir: join(site.outdir, "assets"),
    entryNames: "[name]-[hash]",
    format: "esm",
    alias: site.alias,
    metafile: true,
    write: false,
  } satisfies BuildOptions;

  const scripts = await build({
    ...options,
    entryPoints: [site.entry],
    splitting: true,
    loader: { ".svg": "file", ".wasm": "file", ".css": "empty" },
    plugins: [fileAddresses, wholeShell(site)],
  });

  // A game's sheet has all that its scripts import, and stops at the list of games, which leads to the others.
  const sheets = {
    ...Object.fromEntries(games.map((game) => [game.id, `${pageOf(game)}.tsx`])),
    ...site.laterStyles,
  };
  const styles = await build({
    ...options,
    entryPoints: ["src/shell.css", ...Object.values(sheets)],
    external: ["./src/games/index.ts"],
    loader: { ".svg": "file", ".woff2": "file" },
  });

  const urlOf = (output: string) => relative(site.outdir, resolve(web, output));
  const sheetUrl = (source: string) => urlOf(outputOf(styles.metafile, source));

  /** A game's own page starts loading its script and styles at once; other pages only learn where they are. */
  function assetTags(shown?: GameCard): string[] {
    const main = outputOf(scripts.metafile, site.entry);
    const own = shown ? [outputOf(scripts.metafile, `later:${pageOf(shown)}`)] : [];
    const needed = new Set([main, ...own].flatMap((script) => withImports(scripts.metafile, script)));
    return [
      `<link rel="icon" href="${urlOf(outputOf(scripts.metafile, "src/ui/logo.svg"))}">`,
      `<link rel="stylesheet" href="${sheetUrl("src/shell.css")}">`,
      ...Object.entries(sheets).map(([id, source]) =>
        id === shown?.id
          ? `<link rel="stylesheet" href="${sheetUrl(source)}">`
          : `<meta name="styles-${id}" content="${sheetUrl(source)}">`,
      ),
      ...[...needed].map((script) => `<link rel="modulepreload" href="${urlOf(script)}">`),
      `<script type="module" src="${urlOf(main)}"></script>`,
    ];
  }

  const template = await readFile(join(web, "page.html"), "utf8");

  /** It leaves `{{base}}` to be filled in. */
  function page(name: string, game?: GameCard, moreTags: string[] = []): string {
    const fields: Record<string, string> = {
      game: game?.id ?? "",
      title: escapeHtml(game ? `${game.titles?.[name] ?? game.name.en} · Parlour` : "Parlour"),
      description: escapeHtml(game?.blurb.en ?? "Games for a class, a team or a family. No account needed."),
      assets: [...moreTags, ...assetTags(game)].join("\n    "),
    };
    return template.replace(/{{(\w+)}}/g, (unknown, field) => fields[field] ?? unknown);
  }

  const files = [...scripts.outputFiles, ...styles.outputFiles.filter(({ path }) => !path.endsWith(".js"))];
  return { files, page };
}
