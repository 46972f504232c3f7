import { catalogue, plural } from "../../i18n/language";

const en = {
  welcome: "Come in.\nPull up a chair.",
  promise: "Games for a class, a team or a family, on the phones already in the room.",
  games: "Pick a game",
  play: "Play",
  host: "Host",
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
    never: {
      title: "What it doesn’t do",
      text: "There are no accounts, cookies, adverts, analytics or requests to other sites. Network addresses are held only in memory, to slow down floods of requests.",
    },
    browser: {
      title: "What your browser keeps",
      text: "The rooms it has been in, with the name and key of each person who played there, moves not yet sent, settings such as language and sound, and whether the host password has been given here. Until the tab closes, it also keeps any host password you typed.",
    },
    erase: "Erase my solo games",
    eraseTitle: "Erase your solo games?",
    eraseText:
      "The scores, unlocks and personal bests from playing alone in this browser are deleted from the server.",
    eraseYes: "Erase",
    erased: "Your solo games have been erased.",
  },
};

const fr: typeof en = {
  welcome: "Entrez,\nprenez place.",
  promise: "Des jeux pour une classe, une équipe ou une famille, sur les téléphones que chacun a déjà.",
  games: "Choisissez un jeu",
  play: "Jouer",
  host: "Animer",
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
    never: {
      title: "Ce qu’il ne fait pas",
      text: "Ni compte, ni cookie, ni publicité, ni mesure d’audience, ni requête vers d’autres sites. Les adresses réseau ne sont gardées qu’en mémoire, pour freiner les afflux de requêtes.",
    },
    browser: {
      title: "Ce que garde votre navigateur",
      text: "Les salons qu’il a visités, avec le nom et la clé de chaque personne qui y a joué, les coups pas encore envoyés, des réglages comme la langue et le son, et le fait que le mot de passe des hôtes a déjà été donné ici. Jusqu’à la fermeture de l’onglet, il garde aussi le mot de passe des hôtes, si vous l’avez saisi.",
    },
    erase: "Effacer mes parties en solo",
    eraseTitle: "Effacer vos parties en solo ?",
    eraseText:
      "Les scores, les catégories débloquées et les records obtenus en solo dans ce navigateur seront supprimés du serveur.",
    eraseYes: "Effacer",
    erased: "Vos parties en solo ont été effacées.",
  },
};

export const t = catalogue(en, fr);
