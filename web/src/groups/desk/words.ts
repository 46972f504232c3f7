import { catalogue } from "../../i18n/language";

const en = {
  title: "The owner’s desk",
  lead: "Every class, party and hosted room on this server, newest first.",
  none: "Welcome! Start a class to keep a register, homework and reports, or a party for guests who type their own names. Either gives you a code and a QR code for the players, and will be listed here.",
  group: "Class or party",
  open: "Open as host",
  openNamed: (name: string) => `Open as host: ${name}`,
  more: "Show older ones",
  gone: "That one has been deleted since this page was loaded.",
  leave: "Close the desk",
  closed: {
    title: "The desk needs its link",
    text: "Double-click Parlour again. Or run “parlour desk” on the server, and open the whole link that it prints.",
  },
  stale: {
    title: "This link to the desk doesn’t work",
    text: "Part of it may be missing, or it has been reset. Nothing is lost: double-click Parlour again, or run “parlour desk” on the server.",
  },
};

const fr: typeof en = {
  title: "Le bureau du propriétaire",
  lead: "Les classes, fêtes et salons animés de ce serveur, du plus récent au plus ancien.",
  none: "Bienvenue\u00a0! Créez une classe pour garder une liste d’élèves, des devoirs et des bilans, ou une fête dont les invités donnent leur nom. Chacune a un code et un QR code pour les joueurs, et s’affichera ici.",
  group: "Classe ou fête",
  open: "Ouvrir comme hôte",
  openNamed: (name) => `Ouvrir comme hôte : ${name}`,
  more: "Afficher les plus anciens",
  gone: "Celui-ci a été supprimé depuis le chargement de cette page.",
  leave: "Fermer le bureau",
  closed: {
    title: "Le bureau s’ouvre avec son lien",
    text: "Relancez Parlour par un double-clic. Ou lancez « parlour desk » sur le serveur, et ouvrez en entier le lien qu’il affiche.",
  },
  stale: {
    title: "Ce lien vers le bureau ne fonctionne pas",
    text: "Il est peut-être incomplet, ou il a été annulé. Rien n’est perdu : relancez Parlour par un double-clic, ou lancez « parlour desk » sur le serveur.",
  },
};

export const t = catalogue(en, fr);
