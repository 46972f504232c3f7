import type { en } from "./en";

export const fr: typeof en = {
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
