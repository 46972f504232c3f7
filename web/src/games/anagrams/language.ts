import type { SharedView } from "./messages";

/** The `lang` of the words, so that a French voice does not mangle English ones. A host's own follow the page. */
export const wordsLanguage = ({ own_groups }: SharedView) => (own_groups ? undefined : "en");
