import { formatList } from "../../i18n/language";
import type { Setting } from "./messages";
import { t } from "./words";

/** A setting in a few words, without its length. */
export function describe(setting: Setting): string {
  const { operation, max, table, tables, practise, facts, personal, check } = setting;
  if (check) return t().check;
  const name = t().operations[operation];
  const parts = [
    facts
      ? t().chosenFacts(facts.length)
      : tables
        ? t().describeTables(name, max, formatList(tables.map(String)))
        : t().describe(name, max, table),
    practise && t().slowFacts,
    personal && t().madeToMeasure,
  ];
  return parts.filter(Boolean).join(" · ");
}
