import type { en } from "./en";

export const fr: typeof en = {
  welcome: "Entrez,\nprenez place.",
  promise: "Des jeux pour une classe, une équipe ou une famille, sur les téléphones que chacun a déjà.",
  alone: {
    promise: "Cinq jeux en solo, avec ou sans réseau.",
    others:
      "Pour jouer en classe, en équipe ou en famille, lancez le programme gratuit Parlour sur un ordinateur.",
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
  privacy: "Vie privée",
};
