/** A class, less the one who plays in a browser. */
export const pupils =
  `Aaliyah, Anne-Charlotte, Bartholomew, Ben, Chloé, Dmitri, Elif, Femi, Grace, Hiro, Isla, Jamal,
  Katarzyna, Leo, Mohammed, Nia, Oscar, Priya, Quentin, Rosa, Sam T, Sam W, Tariq, Uma, Violet, Wei, Ximena,
  Yusuf, Zoë`.split(/,\s+/);
