import { catalogue } from "../i18n/catalogue";
import type { en } from "./en";

/** The words that a group's host and its members share. */
export const t = catalogue<typeof en>("groups");
