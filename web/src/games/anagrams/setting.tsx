import { Switch } from "../../ui/Field";
import type { Setting, Vocabulary } from "./messages";
import { t } from "./words";

/** What a host chooses. Release 1.0 kept no `vocabulary`. */
export type Choice = Pick<Setting, "length" | "seconds"> & { vocabulary?: Vocabulary };

/** As a round's length, this plays the whole of a spelling list. */
export const anyLength = 0;

/** A whole list takes longer than a minute. */
export const usualSpelling: Choice = { length: anyLength, seconds: 180 };
export const usualHunt: Choice = { length: 5, seconds: 60 };

/** A choice as the server will record it. Only the built-in words have a vocabulary, and `all` goes unsaid. */
export function settingOf({ length, seconds, vocabulary = "everyday" }: Choice, isBuiltIn: boolean): Setting {
  return isBuiltIn && vocabulary === "everyday" ? { length, seconds, vocabulary } : { length, seconds };
}

export function describe({ length, vocabulary }: Setting): string {
  if (length === anyLength) return t().spelling.whole;
  return vocabulary ? t().describeEveryday(length) : t().describe(length);
}

export function HarderWords({
  setting,
  onChange,
}: {
  setting: Setting;
  onChange(change: Partial<Choice>): void;
}) {
  return (
    <Switch
      label={t().harder}
      hint={t().inEnglish}
      on={!setting.vocabulary}
      onChange={(on) => onChange({ vocabulary: on ? "all" : "everyday" })}
    />
  );
}
