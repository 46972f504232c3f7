import { catalogue } from "../../../i18n/language";

const en = {
  intro:
    "Everyone plays on their own device, at their own pace. Your screen shows the garden that they fill together.",
  source: "Which words?",
  builtIn: "Built-in categories",
  own: "My own words",
  listHint: "One to a line, in any language. A clue can follow: Igel = hedgehog.",
  unguessable: "This has no letter to guess.",
  open: "Open the room",
  alone: "Play alone",
  aloneWithThese: "Play these alone",
  language: "Language of the words",
  guess: "Guess from the words",
  guessed: (name: string) => `${name} (guessed)`,
  keyboard: (keys: string) => `The players’ keyboard: ${keys}`,
  ownKeyboard: "Players will write on their device’s own keyboard.",
  useSpelling: "Use the spelling mode",
  more: "Spelling mode and other settings",
  mode: "How to play",
  modes: { guess: "Guess the letters", spell: "Spell the word" },
  spellingHint:
    "Each player hears the word from their device’s own voice, or looks at it and covers it, and then writes it.",
  strict: "Accents count",
  strictHint: { guess: "É has a key of its own.", spell: "E is wrong for É." },
  small: "Small letters",
  smallHint: "For young readers.",
};

const fr: typeof en = {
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

export const t = catalogue(en, fr);
