import { catalogue, plural } from "../../i18n/language";

const en = {
  controls: "Host controls",
  backToRoom: "Back to the room",
  invite: "Invite others",
  fullScreen: "Full screen",
  invitation: {
    scan: "Scan, or go to",
    enter: "and enter the code",
    qr: (link: string) => `QR code for ${link}`,
    link: "Link to this room",
    locked: "Locked: nobody new can join",
  },
  help: {
    title: "Phones can’t connect?",
    addresses: "This computer has more than one address. Try another:",
    loopback:
      "This address works only on this computer. Start Parlour without --host, on a network that the phones share.",
    steps: [
      ["Use the same Wi-Fi.", "Phones must be on this computer’s network, with mobile data and any VPN off."],
      ["Check the firewall.", "Allow Parlour to accept incoming connections on this computer."],
      [
        "Try a hotspot.",
        "School and guest Wi-Fi often keeps devices apart. Turn on a phone’s hotspot, connect this computer and the players to it, then reload this page.",
      ],
    ],
  },
  roster: {
    title: "Players",
    empty: "Nobody yet. Names appear here as people join.",
    more: (count: number) => `and ${plural(count, "# other", "# others")}`,
    search: "Find a player",
    noMatch: "Nobody has that name.",
    joined: (name: string) => `${name} joined.`,
    states: {
      online: "online",
      offline: "offline",
      bot: "bot",
      watching: "watching",
      freed: "seat freed",
      removed: "removed",
    },
  },
  seat: {
    name: "Name",
    rename: "Rename",
    renamed: (name: string) => `Renamed to ${name}.`,
    free: "Free the seat",
    freeHelp: "For a new phone: the next person to type this name gets the seat and all that it holds.",
    freeInGroup:
      "For a new phone: go to My party or My class, then Members, and choose this name to free it or make a new card.",
    freed: (name: string) => `${name} can now join from another device.`,
    remove: "Remove",
    removeHelp: "Takes this player out of the room. You can undo it.",
    removed: (name: string) => `Removed ${name}. You can undo this in the host controls.`,
    restore: "Let back in",
    restoreName: (name: string) => `Let back in: ${name}`,
    restored: (name: string) => `${name} is back in the room.`,
  },
  lock: "Lock the room",
  lockHelp: "Nobody new can join. Players already here can still get back in.",
  results: {
    title: "Results",
    leftOut: (names: string) =>
      `The results leave out removed players: ${names}. Let them back in to include them.`,
    failed: "The server couldn’t make that file. Try again, or choose another format.",
    removalWarning: "A removed player is left out of the results.",
    downloadFirst: "Download the results first",
    xlsx: "Excel workbook",
    csv: "Spreadsheet (CSV)",
    json: "All data (JSON)",
  },
  devices: {
    title: "Other devices",
    reveal: "Show my private host link",
    link: "Private host link",
    warning: "Whoever has this link controls the room. Keep it off the projector.",
    hide: "Hide the link",
    play: "Join as a player in a new tab",
  },
  deletion: {
    open: "Delete the room",
    title: "Delete this room?",
    text: "Its players, moves and results are erased for good. Download the results first if you need them.",
    yes: "Delete for good",
    done: "The room has been deleted.",
  },
};

const fr: typeof en = {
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

export const t = catalogue(en, fr);
