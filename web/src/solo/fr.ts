import type { en } from "./en";

export const fr: typeof en = {
  elsewhere: {
    title: "Parlour est ouvert dans un autre onglet",
    text: "Vos parties sont bien gardées. On n’y joue que dans un onglet à la fois.",
    action: "Jouer ici",
  },
  refused: {
    title: "Ce navigateur refuse d’enregistrer vos parties",
    text: "Autorisez ce site à stocker des données, ou quittez la navigation privée, puis réessayez.",
    action: "Réessayer",
  },
  full: {
    title: "Il n’y a plus de place pour enregistrer vos parties",
    text: "Tout est enregistré, sauf votre dernier coup. Libérez de la place sur cet appareil, puis réessayez.",
    action: "Réessayer",
  },
};
