// Bundles the scripts and styles, for the server's pages and for the solo site.
import { readFile } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { bundleWords, cataloguesIn } from "./bundle-words";
import { forBrowsers, web } from "./for-browsers";
import type { GameCard } from "./src/games/game";

export interface Site {
  outdir: string;
  entry: string;
  /** Pages that are loaded as a game's are, each with its own style sheet, by id. */
  otherPages?: Record<string, { script: string; styles: string }>;
  /** The catalogues that share the file of words that every page fetches. By default, all of them do. */
  firstWords?: string[];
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

/** The styles are bundled apart. Were they merely emptied, those that games share would leave an empty script. */
const withoutStyles: Plugin = {
  name: "without-styles",
  setup(bundler) {
    bundler.onResolve({ filter: /\.css$/ }, () => ({ external: true, sideEffects: false }));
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

const pageOf = ({ id }: GameCard) => `src/games/${id}/page`;
const escapeHtml = (text: string) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function outputOf({ outputs }: Metafile, source: string): string {
  const found = Object.entries(outputs).find(
    ([path, output]) => output.entryPoint === source || (path.endsWith(".svg") && source in output.inputs),
  );
  if (!found) throw new Error(`Nothing imports web/${source}`);
  return found[1].cssBundle ?? found[0];
}

/** The file that holds a source. For the shell this spares a request, as its entry only imports that file. */
function holderOf({ outputs }: Metafile, source: string): string {
  const found = Object.keys(outputs).find((path) => outputs[path]?.inputs[source]?.bytesInOutput);
  if (!found) throw new Error(`Nothing imports web/${source}`);
  return found;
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
    loader: { ".svg": "file", ".wasm": "file" },
    plugins: [fileAddresses, withoutStyles, wholeShell(site)],
  });

  const others = Object.entries(site.otherPages ?? {});
  const pages = {
    ...Object.fromEntries(games.map((game) => [game.id, pageOf(game)])),
    ...Object.fromEntries(others.map(([id, { script }]) => [id, script])),
  };

  // A game's sheet has all that its scripts import, and stops at the list of games, which leads to the others.
  const sheets = {
    ...Object.fromEntries(games.map((game) => [game.id, `${pageOf(game)}.tsx`])),
    ...Object.fromEntries(others.map(([id, { styles }]) => [id, styles])),
  };
  const styles = await build({
    ...options,
    entryPoints: ["src/shell.css", ...Object.values(sheets)],
    external: ["./src/games/index.ts"],
    loader: { ".svg": "file", ".woff2": "file" },
  });

  const words = await bundleWords(options.outdir, cataloguesIn(scripts.metafile.inputs), site.firstWords);

  const urlOf = (output: string) => relative(site.outdir, resolve(web, output));
  const sheetUrl = (source: string) => urlOf(outputOf(styles.metafile, source));

  /** Names the files of words that the script of that id needs, so that they are fetched beside it. */
  function wordsTag(id: string, source: string): string[] {
    const needed = withImports(scripts.metafile, outputOf(scripts.metafile, `later:${source}`));
    const catalogues = needed.flatMap((path) => cataloguesIn(scripts.metafile.outputs[path]?.inputs ?? {}));
    const files = words.laterFilesOf(catalogues);
    return files.length > 0 ? [`<meta name="words-${id}" content="${files.join(" ")}">`] : [];
  }

  /** A game's own page starts loading its script and styles at once; other pages only learn where they are. */
  function assetTags(shown?: GameCard): string[] {
    const main = holderOf(scripts.metafile, site.entry);
    const own = shown ? [outputOf(scripts.metafile, `later:${pageOf(shown)}`)] : [];
    const needed = new Set([main, ...own].flatMap((script) => withImports(scripts.metafile, script)));
    return [
      `<meta name="words" content="${urlOf(words.prefix)}">`,
      ...Object.entries(pages).flatMap(([id, source]) => wordsTag(id, source)),
      `<script type="module" async src="${urlOf(words.preloader)}"></script>`,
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

  const files = [
    ...scripts.outputFiles,
    ...words.files,
    ...styles.outputFiles.filter(({ path }) => !path.endsWith(".js")),
  ];
  return { files, page };
}
