import { plural } from "../../i18n/language";
import type { en } from "./en";
import type { Who } from "./names";

const lives = (count: number) => plural(count, "# vie", "# vies");
const has = (who: Who) => (who === null ? "Vous avez" : `${who} a`);
const of = (name: string) => (/^[aeiou]/i.test(name.normalize("NFD")) ? `d’${name}` : `de ${name}`);
const keys = "Espace joue votre carte. Maintenez H pour hésiter. S arrête le jeu.";

export const fr: typeof en = {
  entry: {
    together: "Jouer à plusieurs",
    deck: "Cartes",
    range: (lowest) => `De ${lowest} à 100`,
    open: "Ouvrir une table",
    project: "Animer sur grand écran, sans jouer",
    alone: "En solo, avec des robots",
  },
  lobby: {
    title: "Prenez place",
    atTable: (table) => `Prenez place à la table ${table}`,
    howMany: "Combien de robots ?",
    bots: (count) => plural(count, "# robot", "# robots"),
    free: "Place libre",
    addBot: "Ajouter un robot",
    remove: (name) => `Retirer ${name}`,
    start: "Lancer la partie",
    hostStarts: "L’hôte lance la partie quand tout le monde est là.",
    hostAway: "L’hôte n’est plus là : tout le monde peut lancer la partie.",
  },
  watching: {
    full: "Cette table est complète. Vous pouvez regarder, et vous asseoir si une place se libère.",
    playing: "Une partie est en cours. Vous pouvez regarder, et prendre place pour la suivante.",
    watch: "Regarder",
    hint: "Vous regardez. Entre deux parties, vous pourrez prendre une place libre.",
    sit: "Prendre place",
    noSeat: "Toutes les places sont prises : vous regardez.",
    names: (names) => `Dans le public : ${names}`,
  },
  blind: {
    offer: "Jouer à l’aveugle",
    again: "Rejouer à l’aveugle",
    leave: "Jouer face visible",
    explained: "À l’aveugle, les cartes se posent face cachée. On retourne la pile à la fin du niveau.",
    hint: "Face cachée, et pas un mot.",
    pile: (count) => plural(count, "# carte face cachée", "# cartes face cachée"),
    laid: (who) => `${has(who)} joué une carte.`,
    turning: "On retourne la pile…",
    pileWas: (cards) => `La pile contenait ${cards.join(", ")}.`,
    outOfOrder: "mal placée",
    inOrder: "Tout est dans l’ordre.",
    disorder: "Du désordre : une vie en moins.",
  },
  summary: {
    seated: (count) => (count === 0 ? "On s’installe" : `${count} à table`),
    won: "Un seul esprit !",
    reached: (level) => `Niveau ${level} atteint`,
  },
  basics: [
    "Vous formez une équipe. Posez toutes vos cartes sur une pile, de la plus petite à la plus grande.",
    "Il n’y a pas de tour de jeu, et personne ne parle.",
    "Plus votre carte est grande, plus vous attendez.",
  ],
  you: "Vous",
  someone: "Quelqu’un",
  bot: "robot",
  standIn: (who) => (who === null ? "Votre robot" : `Le robot ${of(who)}`),
  team: "L’équipe",
  states: { away: "hors ligne", hesitating: "hésite", ready: "en place", agreed: "d’accord" },
  joined: (name) => `${name} a rejoint la table.`,
  hesitates: (name) => `${name} hésite.`,

  level: (level) => `Niveau ${level}`,
  ofLevels: (levels) => `sur ${levels}`,
  lives,
  shurikens: (count) => plural(count, "# shuriken", "# shurikens"),
  cards: (count) => plural(count, "# carte", "# cartes"),
  pile: "Pile",
  emptyPile: "La pile est vide",
  pileShows: (card) => `La pile est à ${card}`,
  discards: "Défausse",

  yourHand: "Votre main",
  yourCards: (cards) => `Votre main : ${cards.join(", ")}.`,
  otherCards: "Vos autres cartes",
  nextCard: (card) => `Votre prochaine carte est le ${card}.`,
  noCards: "Plus de cartes",
  play: (card) => `Jouer le ${card}`,
  hesitate: "Hésiter",
  stop: "Stop",
  shuriken: "Shuriken",

  ready: "Je suis en place",
  allReady: "Tout le monde est en place",
  waitingFor: (names) => `On attend ${names}`,
  waitingForMany: (count) => `On attend ${count} personnes`,
  go: "C’est parti.",
  handToBot: (name) => `Un robot joue pour ${name}`,
  botIn: (name, seconds) => `Un robot pourra jouer pour ${name} dans ${seconds} s.`,
  hints: {
    keys,
    first: "Touchez votre carte quand vous sentez que c’est la plus petite.",
    hush: "Pas un mot.",
    done: "Vous avez tout posé. Faites confiance aux autres.",
    watching: "Cette partie a commencé sans vous. Vous jouerez la prochaine.",
    offline: "Vous êtes hors ligne. Le jeu s’arrête dès que la table s’en aperçoit.",
  },
  vote: {
    question: "Lancer un shuriken ?",
    effect: "Tout le monde défausse sa plus petite carte.",
    seconds: (seconds) => `${seconds} s`,
    yes: "Le lancer",
    no: "Le garder",
  },

  laid: (who) => `${has(who)} joué`,
  had: (who) => (who === null ? "Vous aviez" : `${who} avait`),
  cleared: (level) => `Niveau ${level} réussi.`,
  rewards: { life: "Vous gagnez une vie.", shuriken: "Vous gagnez un shuriken." },
  events: {
    dealt: () => "Les cartes sont distribuées.",
    mistake: () => "Trop tôt : une vie en moins.",
    shuriken: () => "Le shuriken est lancé.",
    declined: (who) => `${has(who)} refusé le shuriken.`,
    lapsed: () => "Temps écoulé. Vous gardez le shuriken.",
    restarted: () => "Le jeu a été interrompu. Rien n’est perdu.",
    abandoned: () => "L’hôte a mis fin à la dernière partie.",
    stopped: (who) => `${has(who)} dit stop.`,
    returned: (who) => (who === null ? "Vous reprenez votre place." : `${who} est de retour.`),
    asked: (who) => `${has(who)} proposé un shuriken.`,
    dropped: (who) => `${has(who)} perdu la connexion.`,
  },

  ending: {
    won: "Vous ne faites plus qu’un.",
    lost: "La dernière vie s’est éteinte.",
    allCleared: (levels, left) => `Les ${levels} niveaux sont réussis, et il vous reste ${lives(left)}.`,
    reached: (level, levels) => `Vous avez atteint le niveau ${level} sur ${levels}.`,
    again: "Rejouer",
  },
  replay: {
    open: "Revoir, cartes sur table",
    title: "Revoir la partie",
    move: "Coup",
    position: (move, moves, level) => `${move} sur ${moves}, niveau ${level}`,
    back: "Coup précédent",
    next: "Coup suivant",
  },
  recordFull: {
    host: "Cette table ne peut plus enregistrer de parties. Ses résultats restent dans les commandes de l’hôte. Pour rejouer, ouvrez une nouvelle table et partagez son code.",
    guest: "Cette table ne peut plus enregistrer de parties. Il en faut une nouvelle pour rejouer.",
    alone: "Cette table ne peut plus enregistrer de parties. Pour rejouer, touchez « Recommencer » en haut.",
    newTable: "Changer de table",
  },
  abandon: {
    heading: "La partie",
    none: "Aucune partie n’est en cours.",
    open: "Terminer cette partie",
    title: "Terminer cette partie ?",
    text: "Tout le monde garde sa place, et d’autres peuvent s’asseoir pour la suivante.",
  },
  startOver: {
    open: "Recommencer",
    title: "Recommencer ?",
    text: "Cette partie et son historique seront effacés.",
  },
  themes: { aurora: "Passer au thème Aurore", lantern: "Passer au thème Lanterne" },

  rules: {
    title: "Comment jouer",
    sections: (lowest) => [
      [
        "Une pile, en silence",
        `Les cartes vont de ${lowest} à 100. Vous en recevez une au niveau 1, deux au niveau 2, et ainsi de suite. Posez-les toutes dans l’ordre croissant, sans tour de jeu, sans un mot ni un signe. Il faut réussir 12 niveaux à deux, 10 à trois, 8 à quatre, 7 à cinq, 6 à six, et 5 à sept ou huit.`,
      ],
      [
        "Les vies",
        "Vous commencez avec une vie par personne. Si une carte est jouée alors que quelqu’un en a une plus petite, l’équipe perd une vie et toutes les cartes plus petites sont défaussées. Les niveaux 3, 6 et 9 rapportent chacun une vie, jusqu’à cinq, ou autant qu’au départ.",
      ],
      [
        "De justesse",
        "Des cartes jouées presque au même instant ne coûtent rien : elles se posent dans le bon ordre. Si une personne qui a des cartes perd la connexion, le jeu l’attend.",
      ],
      [
        "Hésiter, ou dire stop",
        "Maintenez Hésiter : les autres voient votre carte trembler, mais pas son numéro. Tout le monde peut dire Stop ; le jeu reprend quand toute l’équipe est en place.",
      ],
      [
        "Les shurikens",
        "Si toute l’équipe accepte d’en lancer un, chaque personne défausse sa plus petite carte, face visible. Vous en avez un au départ. Les niveaux 2, 5 et 8 en rapportent chacun un autre, jusqu’à trois.",
      ],
      [
        "À l’aveugle",
        "Après une victoire, essayez de poser toutes les cartes face cachée. Le jeu ne s’arrête pas pour une erreur. Quand les mains sont vides, on retourne la pile, et le moindre désordre coûte une vie.",
      ],
      ["Au clavier", keys],
      [
        "À propos",
        "D’après The Mind, le jeu de cartes de Wolfgang Warsch. Les textes, les images, les sons et les tables à plus de quatre sont ceux de Parlour.",
      ],
    ],
  },

  problems: {
    too_few_players: "Il faut être au moins deux. Invitez quelqu’un, ou ajoutez un robot.",
    not_absent: "Cette personne est de retour.",
    not_focusing: "Personne ne vous attend pour le moment.",
    stale: "Le jeu était arrêté : votre carte revient dans votre main.",
    not_your_lowest: "Vous ne pouvez jouer que votre plus petite carte.",
    not_playing: "Le jeu est arrêté.",
    no_shuriken: "L’équipe n’a plus de shuriken.",
    room_full: "Cette table est complète.",
  },
};
