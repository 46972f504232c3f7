import { plural } from "../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
  kinds: { class: "Classe", party: "Fête" },
  door: {
    tapName: "Touchez votre nom",
    search: "Chercher votre nom",
    notListed: "Votre nom n’y est pas ? Demandez à l’hôte de l’ajouter.",
    hiddenTitle: "Vous y êtes presque !",
    hidden: "Demandez à votre professeur d’afficher les noms. Ils apparaîtront ici tout seuls.",
    useCard: "À la maison ? Visez le code carré de votre carte avec un appareil photo.",
    nameOnce: "Une seule fois, pour tous les jeux. Les autres le verront.",
    signedOut:
      "L’hôte a fermé votre session. Demandez-lui votre nouvelle carte et vos images, ou d’ajouter votre nom s’il a disparu.",
    signedOutOfParty: "L’hôte a fermé votre session. Donnez votre nom pour revenir.",
  },
  lock: {
    notMe: "Retour aux noms",
    tap: "Touchez vos trois images",
    wrong: "Non. Essayez encore !",
    chosen: "Vos images",
    count: (count) => `${count} sur 3`,
    undo: "Retirer la dernière image",
    waitTitle: "Une petite pause",
    waitFor: (seconds) => plural(seconds, "Attendez # seconde.", "Attendez # secondes."),
    wait: "Cela fait beaucoup d’essais. Regardez votre carte, ou demandez à votre professeur de lever l’attente.",
    cleared: "L’attente est levée",
  },
  next: {
    button: "Au suivant",
    askTitle: "Passer cet appareil ?",
    ask: (name) => `Pour rejouer sous le nom de ${name}, il faudra demander à l’hôte de le libérer.`,
    stay: "Continuer à jouer",
    unsentTitle: "Envoi en cours…",
    unsent: (count, name) =>
      `Parlour n’a pas encore reçu ${plural(count, "# coup", "# coups")} de ${name}. Vérifiez le Wi-Fi et attendez ici, pour ne rien perdre.`,
    anyway: "Partir et les perdre",
  },
  parlour: {
    hello: (name) => `Bonjour, ${name} !`,
    wait: "Le prochain jeu s’ouvrira ici tout seul.",
    playing: (game) => `En ce moment : ${game}`,
    rejoin: "Rejoindre",
    stepOut: (toDo) => (toDo > 0 ? `Au salon : ${toDo} à faire` : "Au salon"),
  },
  homework: {
    title: "Devoirs",
    none: "Rien à faire pour le moment.",
    done: (done, times) => `${done} sur ${times}`,
    allDone: "Terminé !",
    doneLate: "Rendu en retard",
    due: (day) => `Pour le ${day}`,
    overdue: (day) => `En retard : c’était pour le ${day}. Vous pouvez encore le faire.`,
    showAll: "Voir tout ce qui est fait",
    back: "Retour au salon",
    wellDone: "Ce devoir est terminé. Bravo !",
    finishFirst: "Un jeu a commencé. Vous le rejoindrez après cette manche.",
    kept: "Un jeu a commencé. Votre devoir est gardé pour plus tard.",
    withdrawnTitle: "Ce devoir a été retiré",
    withdrawn: "Vous n’avez plus à le faire. Ce que vous avez déjà joué compte toujours dans vos progrès.",
  },
};
