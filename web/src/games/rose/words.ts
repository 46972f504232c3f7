import { catalogue } from "../../i18n/catalogue";
import type { en } from "./en";

export const t = catalogue<typeof en>("games/rose");

export function categoryName(id: string): string {
  const names: Record<string, string> = t().categories;
  return names[id] ?? id;
}
