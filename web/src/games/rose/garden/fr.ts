import { plural } from "../../../i18n/language";
import type { en } from "./en";

const encore = (quoi: string) => (count: number) =>
  plural(count, `Encore une, et ${quoi}`, `Encore #, et ${quoi}`);

export const fr: typeof en = {
  title: "Notre roseraie",
  invitation: "Chaque mot trouvé fait éclore une rose.",
  grown: (count) => (count === 1 ? "rose dans notre jardin" : "roses dans notre jardin"),
  thanks: (names) => `Merci, ${names}\u00a0!`,
  until: {
    lanterns: encore("les lanternes s’allumeront."),
    fountain: encore("la fontaine jaillira."),
    butterflies: encore("les papillons viendront."),
    castle: encore("le château s’éveillera."),
    fireflies: encore("les lucioles danseront."),
    full: encore("tout sera en fleurs."),
  },
  gilding: "Tout est en fleurs\u00a0! Chaque nouveau mot change une rose en or.",
  golden: "Toutes les roses sont en or\u00a0!",
};
