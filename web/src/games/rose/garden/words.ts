import { catalogue, plural } from "../../../i18n/language";

const more = (what: string) => (count: number) =>
  plural(count, `One more, and ${what}`, `# more, and ${what}`);

const en = {
  title: "Our rose garden",
  invitation: "Every word that you win opens a rose.",
  grown: (count: number): string => (count === 1 ? "rose in our garden" : "roses in our garden"),
  thanks: (names: string) => `Thank you, ${names}!`,
  until: {
    lanterns: more("the lanterns will light."),
    fountain: more("the fountain will play."),
    butterflies: more("the butterflies will come."),
    castle: more("the castle will wake."),
    fireflies: more("the fireflies will dance."),
    full: more("it will be in full bloom."),
  },
  gilding: "In full bloom! Each new word turns a rose to gold.",
  golden: "Every rose has turned to gold!",
};

const encore = (quoi: string) => (count: number) =>
  plural(count, `Encore une, et ${quoi}`, `Encore #, et ${quoi}`);

const fr: typeof en = {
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

export const t = catalogue(en, fr);
