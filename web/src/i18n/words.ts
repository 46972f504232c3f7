import { en } from "./en";
import { fr } from "./fr";
import { catalogue } from "./language";

/** The words that all games share. */
export const t = catalogue(en, fr);
