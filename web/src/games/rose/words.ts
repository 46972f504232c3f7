import { catalogue } from "../../i18n/language";
import { en } from "./en";
import { fr } from "./fr";

export const t = catalogue(en, fr);

export function categoryName(id: string): string {
  const names: Record<string, string> = t().categories;
  return names[id] ?? id;
}
