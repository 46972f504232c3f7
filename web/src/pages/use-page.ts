import { useLayoutEffect, useState } from "preact/hooks";
import { withWords } from "../i18n/catalogue";
import { language } from "../i18n/language";
import { preloadWords } from "../i18n/word-files";

const styles = new Map<string, Promise<unknown>>();

/** The build lists in each page's head the style sheets that the page has not linked itself. */
function linkStyles(id: string): Promise<unknown> {
  const listed = document.querySelector<HTMLMetaElement>(`meta[name="styles-${id}"]`);
  if (!listed) return Promise.resolve();
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: listed.content, onload, onerror };
    listed.replaceWith(Object.assign(document.createElement("link"), link));
  });
}

/** Loads a game's pages, or the groups', together with their words and the style sheet of that id. */
export function usePage<Page extends object>(id: string, load: () => Promise<Page>) {
  const [page, setPage] = useState<Page | "loading" | "failed">("loading");
  useLayoutEffect(() => {
    if (!styles.has(id)) styles.set(id, linkStyles(id));
    preloadWords(id, language.peek());
    Promise.all([withWords(load()), styles.get(id)]).then(
      ([loaded]) => setPage(loaded),
      () => setPage("failed"),
    );
  }, [id]);
  return page;
}
