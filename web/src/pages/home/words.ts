import { catalogue, plural } from "../../i18n/language";

const en = {
  welcome: "Come in.\nPull up a chair.",
  promise: "Games for a class, a team or a family, on the phones already in the room.",
  alone: {
    promise: "Five games to play on your own, with or without a signal.",
    others: "To play with a class, a team or a family, run the free Parlour program on a computer.",
    privacy:
      "Your games, and any name that you type, are saved in this browser and go nowhere else. Clearing this site’s data erases them.",
  },
  games: "Pick a game",
  play: "Play",
  host: "Host",
  groups: {
    lead: "One code for every game:",
    class: {
      title: "Start a class",
      blurb: "One register and one code for the year, with homework and reports.",
    },
    party: { title: "Start a party", blurb: "Guests join once, and follow you from game to game." },
  },
  footer: "No accounts, no adverts, no tracking.",
  recent: {
    title: "Continue",
    open: "Continue:",
    solo: "On your own",
    host: "as the host",
    guest: (name: string) => `as ${name}`,
    all: "Show all",
    forget: (room: string) => `Forget ${room}`,
    forgetTitle: "Forget this room?",
    forgetHost: "The room stays on the server, but without your private host link you can’t host it again.",
    forgetGuest: "Your seat stays in the room, but you may need the host’s help to get back to it.",
    forgetYes: "Forget it",
  },
  privacy: {
    title: "Privacy",
    lead: "Everything stays on the computer that runs this Parlour. Nothing goes to anyone else.",
    stored: {
      title: "What this server stores",
      text: "The names that players type, their moves, scores and notes, and the lists and pictures that hosts bring. Each device gets a random key to its seat, of which the server keeps only a hash.",
    },
    seen: {
      title: "Who sees it",
      text: "Players in a room see each other’s names, and what the game shows. The host can see and download the results. Whoever runs the server can read its database.",
    },
    kept: {
      title: "For how long",
      text: (days?: number) =>
        `A room and all that is in it are erased when its host deletes it, or when nobody has opened it for ${
          days === undefined ? "a time that this server sets" : plural(days, "# day", "# days")
        }.`,
    },
    groups: {
      title: "In a class or a party",
      text: "The server also keeps each member’s name and three pictures, a secret from which their card can be printed again, the host’s lists and homework, and every result: what was played and when, each word or fact, right or wrong, the wrong answers given and the time taken. The host sees all of it. A member sees only their own results, and the others’ names. Someone with only the code sees a class’s names only while the host shows them, for an hour at a time.",
    },
    groupsKept: {
      title: "Erasing a member, a class or a party",
      text: "Results last as long as the class or party, and any use of it keeps it alive. The host can erase one member under Members: their name, pictures, card and results go, and only what others typed about them stays. Removing a member keeps their results. Deleting the class or party, under Settings, erases everything. To have a child’s data erased, ask their teacher.",
    },
    never: {
      title: "What it doesn’t do",
      text: "There are no accounts, cookies, adverts, analytics or requests to other sites. Network addresses are held only in memory, to slow down floods of requests.",
    },
    browser: {
      title: "What your browser keeps",
      text: "The rooms it has been in, with the name and key of each person who played there, moves not yet sent, settings such as language and sound, and whether the host password has been given here. Until the tab closes, it also keeps any host password you typed, and a register or list that you have not saved yet. In a class, Next player throws the last player’s keys away.",
    },
    erase: "Erase my solo games",
    eraseTitle: "Erase your solo games?",
    eraseText:
      "The scores, unlocks and personal bests from playing alone in this browser are deleted for good.",
    eraseYes: "Erase",
    erased: "Your solo games have been erased.",
  },
};

const fr: typeof en = {
  welcome: "Entrez,\nprenez place.",
  promise: "Des jeux pour une classe, une équipe ou une famille, sur les téléphones que chacun a déjà.",
  alone: {
    promise: "Cinq jeux en solo, avec ou sans réseau.",
    others:
      "Pour jouer en classe, en équipe ou en famille, lancez le programme gratuit Parlour sur un ordinateur.",
    privacy:
      "Vos parties, et tout nom que vous saisissez, restent dans ce navigateur. Effacer les données de ce site les supprime.",
  },
  games: "Choisissez un jeu",
  play: "Jouer",
  host: "Animer",
  groups: {
    lead: "Un seul code pour tous les jeux :",
    class: {
      title: "Ouvrir une classe",
      blurb: "Une liste d’appel et un code pour toute l’année, avec devoirs et bilans.",
    },
    party: {
      title: "Lancer une fête",
      blurb: "Les invités entrent une fois, et vous suivent de jeu en jeu.",
    },
  },
  footer: "Ni compte, ni publicité, ni pistage.",
  recent: {
    title: "Reprendre",
    open: "Reprendre :",
    solo: "En solo",
    host: "en tant qu’hôte",
    guest: (name) => `sous le nom de ${name}`,
    all: "Tout afficher",
    forget: (room) => `Oublier ${room}`,
    forgetTitle: "Oublier ce salon ?",
    forgetHost:
      "Le salon reste sur le serveur, mais sans votre lien d’hôte privé vous ne pourrez plus l’animer.",
    forgetGuest:
      "Votre place reste dans le salon, mais il vous faudra peut-être l’aide de l’hôte pour la retrouver.",
    forgetYes: "Oublier",
  },
  privacy: {
    title: "Vie privée",
    lead: "Tout reste sur l’ordinateur qui fait tourner ce Parlour. Rien n’est transmis à qui que ce soit.",
    stored: {
      title: "Ce que ce serveur enregistre",
      text: "Les noms saisis par les joueurs, leurs coups, leurs scores et leurs notes, ainsi que les listes et les images apportées par les hôtes. Chaque appareil reçoit une clé aléatoire pour sa place ; le serveur n’en garde qu’une empreinte.",
    },
    seen: {
      title: "Qui peut le voir",
      text: "Les joueurs d’un salon voient les noms des autres et ce que le jeu affiche. L’hôte peut consulter et télécharger les résultats. Le responsable du serveur peut lire sa base de données.",
    },
    kept: {
      title: "Pendant combien de temps",
      text: (days) =>
        `Un salon est effacé avec tout son contenu quand son hôte le supprime, ou quand personne ne l’a ouvert pendant ${
          days === undefined ? "une durée fixée par ce serveur" : plural(days, "# jour", "# jours")
        }.`,
    },
    groups: {
      title: "Dans une classe ou une fête",
      text: "Le serveur garde aussi le nom et les trois images de chaque membre, un secret qui permet de réimprimer sa carte, les listes et les devoirs de l’hôte, et chaque résultat : le jeu et sa date, chaque mot ou calcul, juste ou faux, les mauvaises réponses données et le temps mis. L’hôte voit tout. Un membre ne voit que ses propres résultats, et le nom des autres. Avec le seul code, on ne voit les noms d’une classe que lorsque l’hôte les affiche, une heure à la fois.",
    },
    groupsKept: {
      title: "Effacer un membre, une classe ou une fête",
      text: "Les résultats durent autant que la classe ou la fête, que toute utilisation maintient en vie. L’hôte peut effacer un membre dans Membres : son nom, ses images, sa carte et ses résultats disparaissent, et il ne reste que ce que d’autres ont écrit à son sujet. Retirer un membre conserve ses résultats. Supprimer la classe ou la fête, dans Réglages, efface tout. Pour faire effacer les données d’un enfant, adressez-vous à son professeur.",
    },
    never: {
      title: "Ce qu’il ne fait pas",
      text: "Ni compte, ni cookie, ni publicité, ni mesure d’audience, ni requête vers d’autres sites. Les adresses réseau ne sont gardées qu’en mémoire, pour freiner les afflux de requêtes.",
    },
    browser: {
      title: "Ce que garde votre navigateur",
      text: "Les salons qu’il a visités, avec le nom et la clé de chaque personne qui y a joué, les coups pas encore envoyés, des réglages comme la langue et le son, et le fait que le mot de passe des hôtes a déjà été donné ici. Jusqu’à la fermeture de l’onglet, il garde aussi le mot de passe des hôtes, si vous l’avez saisi, et toute liste pas encore enregistrée. Dans une classe, « Au suivant » jette les clés du joueur précédent.",
    },
    erase: "Effacer mes parties en solo",
    eraseTitle: "Effacer vos parties en solo ?",
    eraseText:
      "Les scores, les catégories débloquées et les records obtenus en solo dans ce navigateur seront supprimés pour de bon.",
    eraseYes: "Effacer",
    erased: "Vos parties en solo ont été effacées.",
  },
};

export const t = catalogue(en, fr);
