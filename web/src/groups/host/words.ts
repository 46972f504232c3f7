import { catalogue } from "../../i18n/catalogue";
import type { en } from "./en";

export const t = catalogue<typeof en>("groups/host");
