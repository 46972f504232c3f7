import { catalogue, plural } from "../../i18n/language";

const en = {
  kinds: { class: "Class", party: "Party" },
  door: {
    tapName: "Tap your name",
    search: "Find your name",
    notListed: "Can’t find your name? Ask the host to add it.",
    hiddenTitle: "Nearly there!",
    hidden: "Ask your teacher to show the names. They will appear here by themselves.",
    useCard: "At home? Point a camera at the square code on your card.",
    nameOnce: "Give it once, for every game. The others will see it.",
    signedOut:
      "The host has signed you out. Ask them for your new card and pictures, or to add your name if it has gone.",
    signedOutOfParty: "The host has signed you out. Give your name to come back in.",
  },
  lock: {
    notMe: "Back to the names",
    tap: "Tap your three pictures",
    chosen: "Your pictures",
    count: (count: number) => `${count} of 3`,
    undo: "Undo the last picture",
    waitTitle: "Time for a little rest",
    waitFor: (seconds: number) => plural(seconds, "Wait # second.", "Wait # seconds."),
    wait: "That was a lot of tries. Look at your card, or ask your teacher to end the wait.",
    cleared: "My teacher has ended it",
  },
  next: {
    button: "Next player",
    askTitle: "Pass this device on?",
    ask: (name: string) => `To play as ${name} again, you will have to ask the host to free that name.`,
    stay: "Keep playing",
    unsentTitle: "Still sending…",
    unsent: (count: number, name: string) =>
      `${plural(count, "# move", "# moves")} by ${name} ${count === 1 ? "has" : "have"} not reached Parlour yet. Check the Wi-Fi and wait here, so that nothing is lost.`,
    anyway: "Leave and lose them",
  },
  parlour: {
    hello: (name: string) => `Hello, ${name}!`,
    wait: "The next game will open here by itself.",
    playing: (game: string) => `Playing now: ${game}`,
    rejoin: "Join in",
    stepOut: (toDo: number) => (toDo > 0 ? `To the parlour: ${toDo} to do` : "To the parlour"),
  },
  homework: {
    title: "Homework",
    none: "Nothing to do just now.",
    done: (done: number, times: number) => `${done} of ${times} done`,
    allDone: "All done!",
    doneLate: "Handed in late",
    due: (day: string) => `For ${day}`,
    overdue: (day: string) => `Late: it was for ${day}. You can still do it.`,
    showAll: "Show all that is done",
    back: "Back to the parlour",
    wellDone: "That’s this homework done. Well done!",
    finishFirst: "A game has started. You’ll join it after this round.",
    kept: "A game has started. Your homework is kept for later.",
    withdrawnTitle: "This homework has been taken back",
    withdrawn:
      "You don’t need to do it any more. What you have already played still counts in your progress.",
  },
};

const fr: typeof en = {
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

export const t = catalogue(en, fr);
