import { catalogue, plural } from "../../i18n/language";
import type { Details } from "../../i18n/problems";

const en = {
  untitled: "Find someone who…",
  hostYourOwn: "Host your own",
  door: {
    invited: "You’re invited",
    pitch: "Mingle, find who fits each box, and fill a line.",
    fullName: "First and last name",
    fullNameExample: "Give both, like Ada Example.",
    name: "Your name",
    nameExample: "A first name will do, like Ada.",
    submit: "Get my card",
    sameName: "Anyone who types the same name sees that card, on any device.",
  },
  card: "Bingo card",
  belongsTo: "This card belongs to",
  howToStart: "Find who fits a fact, then tap its box.",
  marked: (count: number, boxes: number) => `${count} of ${boxes} marked. Any full line wins.`,
  bingo: (lines: number) => plural(lines, "Bingo! You have a full line.", "Bingo! You have # full lines."),
  wellDone: "You made a line!",
  withdrawn: "Your line is no longer full.",
  revealed: "The names are out!",
  namedRightly: (count: number, facts: number) => `You got ${count} of ${facts} right.`,
  winners: "Winners",
  haveBingo: (names: string, count: number) => `${names} ${plural(count, "has", "have")} a bingo!`,
  checkCardOf: (name: string) => `Check the card of ${name}`,
  box: {
    place: (row: number, column: number) => `Row ${row}, column ${column}.`,
    noted: "Note:",
    whose: "It was:",
    right: "Right:",
    marked: "Marked.",
    unmarked: "Unmarked.",
    inLine: "Marked, in a full line.",
    who: "Who is it?",
    saved: "Your note is saved as you type.",
    mark: "Mark this box",
    unmark: "Unmark",
    done: "Done",
    was: (owner: string) => `It was ${owner}.`,
    wasRight: (owner: string) => `Yes, it was ${owner}!`,
  },
  notYou: {
    title: "Not you?",
    kept: (name: string) => `This card is kept. Typing “${name}” brings it back.`,
    keptByHost: (name: string) => `This card is kept, but the host must free it before ${name} can return.`,
    misspelt: "If your name is only misspelt, ask the host to correct it: you keep your card and your marks.",
    yes: "Use another name",
  },
  problems: {
    one_word: "Give your first and last name, like Ada Example.",
    not_letters: "Write your name in letters, without digits, emoji or symbols.",
    too_few_facts: ({ count, needed }: Details) =>
      `This card needs ${needed} different facts, and the list has ${count}.`,
    title_too_long: ({ limit }: Details) => `A title holds at most ${limit} characters.`,
    note_too_long: ({ limit }: Details) => `A note holds at most ${limit} characters.`,
  },
};

const fr: typeof en = {
  untitled: "Trouvez quelqu’un qui…",
  hostYourOwn: "Organiser mon bingo",
  door: {
    invited: "Invitation",
    pitch: "Discutez, trouvez qui correspond à chaque case et complétez une ligne.",
    fullName: "Prénom et nom",
    fullNameExample: "Écrivez les deux, par exemple Ada Exemple.",
    name: "Votre nom",
    nameExample: "Un prénom suffit, par exemple Ada.",
    submit: "Recevoir ma carte",
    sameName: "Toute personne qui saisit le même nom voit cette carte, sur n’importe quel appareil.",
  },
  card: "Carte de bingo",
  belongsTo: "Cette carte appartient à",
  howToStart: "Trouvez la personne, touchez sa case.",
  marked: (count, boxes) =>
    `${plural(count, "# case cochée", "# cases cochées")} sur ${boxes}. Visez une ligne !`,
  bingo: (lines) =>
    plural(lines, "Bingo ! Vous avez une ligne complète.", "Bingo ! Vous avez # lignes complètes."),
  wellDone: "Ligne complète !",
  withdrawn: "Votre ligne n’est plus complète.",
  revealed: "Les noms sont dévoilés !",
  namedRightly: (count, facts) => `${plural(count, "# bonne réponse", "# bonnes réponses")} sur ${facts}.`,
  winners: "Palmarès",
  haveBingo: (names, count) => `${names} ${plural(count, "a", "ont")} fait bingo !`,
  checkCardOf: (name) => `Vérifier la carte : ${name}`,
  box: {
    place: (row, column) => `Ligne ${row}, colonne ${column}.`,
    noted: "Note :",
    whose: "C’était :",
    right: "Bonne réponse :",
    marked: "Cochée.",
    unmarked: "Décochée.",
    inLine: "Cochée, dans une ligne complète.",
    who: "Qui est-ce ?",
    saved: "Votre note s’enregistre au fil de la saisie.",
    mark: "Cocher cette case",
    unmark: "Décocher",
    done: "Terminé",
    was: (owner) => `C’était ${owner}.`,
    wasRight: (owner) => `Oui, c’était bien ${owner} !`,
  },
  notYou: {
    title: "Ce n’est pas vous ?",
    kept: (name) => `Cette carte est conservée. Il suffit de saisir « ${name} » pour la retrouver.`,
    keptByHost: (name) =>
      `Cette carte est conservée, mais l’hôte devra la libérer pour que ${name} la retrouve.`,
    misspelt:
      "Si votre nom est seulement mal écrit, demandez à l’hôte de le corriger : vous garderez votre carte et vos cases.",
    yes: "Utiliser un autre nom",
  },
  problems: {
    one_word: "Donnez votre prénom et votre nom, par exemple Ada Exemple.",
    not_letters: "Écrivez votre nom en lettres, sans chiffres, émojis ni symboles.",
    too_few_facts: ({ count, needed }) =>
      `Il faut ${needed} anecdotes différentes pour cette carte, et la liste en compte ${count}.`,
    title_too_long: ({ limit }) => `Un titre compte au plus ${limit} caractères.`,
    note_too_long: ({ limit }) => `Une note compte au plus ${limit} caractères.`,
  },
};

export const t = catalogue(en, fr);
