import { language } from "../../i18n/language";
import { Dropdown } from "../../ui/Dropdown";
import { t } from "./words";

const tags =
  "ar az cs cy da de el en es fa fi fr ga he hi hu it ja ko nb nl pl pt ro ru sv tr uk vi zh".split(" ");

/** The tag that asks the server to tell the language from the words. */
export const undetermined = "und";

export function LanguageChoice({ value, onChange }: { value: string; onChange(tag: string): void }) {
  const names = new Intl.DisplayNames(language.value, { type: "language" });
  const named = tags.map((tag) => ({ tag, name: names.of(tag) ?? tag }));
  const options = [
    { tag: undetermined, name: t().anyLanguage },
    ...named.sort((a, b) => a.name.localeCompare(b.name)),
  ];
  return (
    <Dropdown
      label={t().language}
      options={options.map(({ name }) => name)}
      chosen={options.findIndex(({ tag }) => tag === value)}
      onChoose={(index) => onChange(options[index]?.tag ?? undetermined)}
    />
  );
}
