import { catalogue } from "./catalogue";
import type { en } from "./en";

/** The words that all games share. */
export const t = catalogue<typeof en>("i18n");
