import { catalogue } from "../i18n/language";

const en = {
  elsewhere: {
    title: "Parlour is open in another tab",
    text: "Your games are safe. They can be played in one tab at a time.",
    action: "Play here",
  },
  refused: {
    title: "This browser won’t save your games",
    text: "Allow this site to store data, or leave private browsing, and try again.",
    action: "Try again",
  },
  full: {
    title: "There is no space left to save your games",
    text: "Your last move isn’t saved yet. Everything before it is. Free some space on this device, and try again.",
    action: "Try again",
  },
};

const fr: typeof en = {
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

export const t = catalogue(en, fr);
