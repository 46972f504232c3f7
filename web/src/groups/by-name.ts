import { language } from "../i18n/language";

export function byName<Row extends { name: string }>(rows: Row[]): Row[] {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return [...rows].sort((a, b) => compare(a.name, b.name));
}
