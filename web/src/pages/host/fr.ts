import { plural } from "../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
  controls: "Commandes de l’hôte",
  backToRoom: "Retour au salon",
  invite: "Inviter",
  fullScreen: "Plein écran",
  invitation: {
    scan: "Scannez, ou allez sur",
    enter: "et saisissez le code",
    qr: (link) => `Code QR de ${link}`,
    link: "Lien vers ce salon",
    locked: "Verrouillé : plus personne ne peut entrer",
  },
  help: {
    title: "Les téléphones ne se connectent pas ?",
    addresses: "Cet ordinateur a plusieurs adresses. Essayez-en une autre :",
    loopback:
      "Cette adresse ne marche que sur cet ordinateur. Lancez Parlour sans --host, sur le même réseau que les téléphones.",
    steps: [
      [
        "Utilisez le même Wi-Fi.",
        "Les téléphones doivent être sur le réseau de cet ordinateur, sans données mobiles ni VPN.",
      ],
      ["Vérifiez le pare-feu.", "Autorisez Parlour à accepter les connexions entrantes sur cet ordinateur."],
      [
        "Essayez un partage de connexion.",
        "Le Wi-Fi d’une école ou d’un lieu public isole souvent les appareils. Activez le partage de connexion d’un téléphone, connectez-y cet ordinateur et les joueurs, puis rechargez cette page.",
      ],
    ],
  },
  roster: {
    title: "Joueurs",
    empty: "Personne pour l’instant. Les noms s’afficheront ici.",
    more: (count) => `et ${plural(count, "# autre", "# autres")}`,
    search: "Chercher un joueur",
    noMatch: "Personne ne porte ce nom.",
    joined: (name) => `${name} a rejoint le salon.`,
    states: {
      online: "en ligne",
      offline: "hors ligne",
      bot: "robot",
      watching: "regarde",
      freed: "place libérée",
      removed: "hors du salon",
    },
  },
  seat: {
    name: "Nom",
    rename: "Renommer",
    renamed: (name) => `Nouveau nom : ${name}.`,
    free: "Libérer la place",
    freeHelp:
      "Pour changer de téléphone : la prochaine personne qui écrit ce nom reprend la place et sa partie.",
    freeInGroup:
      "Pour changer de téléphone : allez dans Ma fête ou Ma classe, puis Membres, et choisissez ce nom pour le libérer ou refaire sa carte.",
    freed: (name) => `${name} peut maintenant revenir depuis un autre appareil.`,
    remove: "Retirer",
    removeHelp: "Fait sortir cette personne du salon. Vous pourrez annuler.",
    removed: (name) => `${name} n’est plus dans le salon. Vous pouvez annuler dans les commandes de l’hôte.`,
    restore: "Faire revenir",
    restoreName: (name) => `Faire revenir ${name}`,
    restored: (name) => `${name} est de retour dans le salon.`,
  },
  lock: "Verrouiller le salon",
  lockHelp: "Plus personne ne peut entrer. Les joueurs déjà présents peuvent toujours revenir.",
  results: {
    title: "Résultats",
    leftOut: (names) =>
      `Les résultats omettent les personnes retirées : ${names}. Faites-les revenir pour les inclure.`,
    failed: "Le serveur n’a pas pu créer ce fichier. Réessayez, ou choisissez un autre format.",
    removalWarning: "Une personne retirée ne figure plus dans les résultats.",
    downloadFirst: "Télécharger d’abord les résultats",
    xlsx: "Classeur Excel",
    csv: "Tableur (CSV)",
    json: "Toutes les données (JSON)",
  },
  devices: {
    title: "Autres appareils",
    reveal: "Afficher mon lien d’hôte privé",
    link: "Lien d’hôte privé",
    warning: "Quiconque a ce lien contrôle le salon. Ne le projetez pas.",
    hide: "Masquer le lien",
    play: "Jouer dans un nouvel onglet",
  },
  deletion: {
    open: "Supprimer le salon",
    title: "Supprimer ce salon ?",
    text: "Ses joueurs, ses coups et ses résultats seront effacés pour de bon. Téléchargez d’abord les résultats si vous en avez besoin.",
    yes: "Supprimer pour de bon",
    done: "Le salon a été supprimé.",
  },
};
