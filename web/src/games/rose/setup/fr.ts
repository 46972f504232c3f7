import type { en } from "./en";

export const fr: typeof en = {
  intro:
    "Chacun joue sur son appareil, à son rythme. Votre écran montre le jardin que tous font fleurir ensemble.",
  source: "Avec quels mots\u00a0?",
  builtIn: "Catégories fournies",
  own: "Mes propres mots",
  listHint: "Un par ligne, dans n’importe quelle langue. Un indice peut suivre\u00a0: Igel = hérisson.",
  unguessable: "Il n’y a ici aucune lettre à deviner.",
  open: "Ouvrir le salon",
  alone: "Jouer en solo",
  aloneWithThese: "Y jouer en solo",
  language: "Langue des mots",
  guess: "Deviner d’après les mots",
  guessed: (name) => `${name} (langue détectée)`,
  keyboard: (keys) => `Le clavier des joueurs\u00a0: ${keys}`,
  ownKeyboard: "Les joueurs écriront avec le clavier de leur appareil.",
  useSpelling: "Passer en mode dictée",
  more: "Mode dictée et autres réglages",
  mode: "Façon de jouer",
  modes: { guess: "Deviner les lettres", spell: "Écrire le mot" },
  spellingHint:
    "Chacun entend le mot, lu par la voix de son appareil, ou le regarde et le cache, puis l’écrit.",
  strict: "Les accents comptent",
  strictHint: { guess: "É a sa propre touche.", spell: "E pour É est une faute." },
  small: "Minuscules",
  smallHint: "Pour les jeunes lecteurs.",
};
