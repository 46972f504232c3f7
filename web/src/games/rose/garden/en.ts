import { plural } from "../../../i18n/language";

const more = (what: string) => (count: number) =>
  plural(count, `One more, and ${what}`, `# more, and ${what}`);

export const en = {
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
