import { formatList } from "../../i18n/language";
import type { Cell, SharedView } from "./messages";
import { t } from "./words";

/** The built-in pool is dealt in English, and shown in the reader's language. An erased fact is blank. */
export function inReadersLanguage(text: string, { built_in }: SharedView): string {
  return (built_in ? t().builtInFact(text) : text) || t().erased;
}

export const readableCells = (cells: Cell[], shared: SharedView): Cell[] =>
  cells.map((cell) => ({ ...cell, text: inReadersLanguage(cell.text, shared) }));

/** "Ada, Ben and 4 others" */
export function fewNames(names: string[], most: number): string {
  if (names.length <= most) return formatList(names);
  return formatList([...names.slice(0, most - 1), t().others(names.length - most + 1)]);
}
