import { catalogue } from "../../../i18n/language";
import { en } from "./en";
import { fr } from "./fr";

export const t = catalogue(en, fr);
