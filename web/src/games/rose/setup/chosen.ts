import { useRef } from "preact/hooks";
import { previewRoom } from "../../../connection/api";
import { useLoaded } from "../../../ui/hooks";
import type { Mode, Options, SharedView } from "../messages";

/** What a host has chosen. Whatever is missing is left to the server. */
export interface Chosen {
  mode?: Mode;
  language?: string;
  strict?: boolean;
  small?: boolean;
}

/** The tag that asks the server to tell the language from the words. */
const undetermined = "und";

/** The built-in words are English, so a language and accents go only with a list. */
export function optionsOf({ mode, language, strict, small }: Chosen, hasList: boolean): Options {
  const accents = strict === undefined ? undefined : strict ? "strict" : "loose";
  return {
    mode: mode === "spell" ? mode : undefined,
    small_letters: small,
    ...(hasList && { language: language ?? undetermined, accents }),
    ...(!hasList && mode === "spell" && { accents: "loose" }),
  };
}

/** What the server would make of these words and settings. The last answer stays until the next has come. */
export function usePreview(words: Options["words"], chosen: Chosen) {
  const options = words?.length ? { words, ...optionsOf(chosen, true) } : null;
  const loaded = useLoaded(
    async () => options && (await previewRoom<SharedView>({ game: "rose", options })),
    JSON.stringify(options),
  );
  const last = useRef(loaded);
  if (loaded.value !== undefined || loaded.problem) last.current = loaded;
  return { shared: last.current.value?.shared, problem: last.current.problem };
}

export type Preview = ReturnType<typeof usePreview>;
