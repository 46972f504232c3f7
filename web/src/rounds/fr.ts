import { plural } from "../i18n/language";
import type { en } from "./en";

const span = (seconds: number) =>
  seconds >= 120 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;

export const fr: typeof en = {
  pickOne: "Choisissez un jeu et battez le chrono !",
  backToStart: "Retour à Play2Learn",
  startHomework: "Lancer une manche",
  playAgain: "Rejouer",
  awaitNextRound: "Attendre la prochaine manche",
  youAreIn: (name) => `Bienvenue, ${name} !`,
  playersHere: (count) => plural(count, "# joueur est là.", "# joueurs sont là."),
  settingsNext: "Vous réglerez chaque manche à l’écran suivant.",
  homeworkOnce: "Chaque fois, une manche jouée jusqu’au bout.",
  waitForHost: "La manche commence au signal de l’hôte.",
  time: "Durée",
  duration: (seconds) => (seconds === 0 ? "Sans chrono" : span(seconds)),
  round: (number) => `Manche ${number}`,
  getReady: "À vos marques !",
  finished: "Ont fini",
  questionsLeft: "Encore",
  questionCount: (count) => plural(count, "série de # question", "série de # questions"),
  secondsEach: (seconds) => `${seconds} s par question`,
  timeLeft: "Temps restant",
  secondsLeft: (count) => plural(count, "Il reste # seconde.", "Il reste # secondes."),
  timeIsUp: "Temps écoulé !",
  offline: "Reconnexion… Seules les réponses reçues avant la fin de la manche comptent.",
  unsent: (count) =>
    plural(
      count,
      "La connexion est coupée. # réponse risque de ne pas compter.",
      "La connexion est coupée. # réponses risquent de ne pas compter.",
    ),
  late: (count) =>
    plural(
      count,
      "# réponse est arrivée après la fin de la manche et n’a pas pu compter.",
      "# réponses sont arrivées après la fin de la manche et n’ont pas pu compter.",
    ),
  lateLastRound: (count) =>
    plural(
      count,
      "# réponse de la manche précédente est arrivée trop tard pour compter.",
      "# réponses de la manche précédente sont arrivées trop tard pour compter.",
    ),
  finish: "Terminer la manche",
  finishShort: "Terminer",
  score: "Score",
  points: (count) => plural(count, "# point", "# points"),
  scored: (count) => plural(count, "Vous avez # point.", "Vous avez # points."),
  gameOver: "Partie terminée",
  noBest: "Pas encore de record. À vous !",
  yourBest: (score) => `Votre record : ${score}`,
  toBeat: (score) => `Record : ${score}`,
  beaten: "Record battu !",
  newBest: "Nouveau record !",
  firstBest: "Vous avez maintenant un score à battre.",
  oldBest: (score) => `Votre ancien record était de ${score}.`,
  equalled: "Record égalé. Un point de plus et il tombe !",
  keepTrying: "C’était l’échauffement. Réessayez !",
  leaders: "Classement",
  podium: "Podium",
  alsoTied: (count) => plural(count, "et # autre à égalité", "et # autres à égalité"),
  you: "vous",
  host: {
    title: "Créer un salon",
    intro:
      "Mêmes questions et même chrono pour tout le monde. Votre écran affiche le temps et le classement.",
    name: "Votre nom, si vous jouez aussi",
    nameHint: "Laissez ce champ vide pour projeter cet écran.",
    open: "Ouvrir le salon",
    alone: "Jouer en solo",
    rounds: "Manches",
    showLeaders: "Afficher le classement",
    allScores: "Tous les scores",
    nobody: "Personne ne joue encore. On peut toujours entrer avec le code.",
    noScore: "Qui marquera le premier point ?",
    absent: (names) => `Absences : ${names}.`,
    together: (count) => plural(count, "# point ensemble !", "# points ensemble !"),
    first: (names) => `En tête : ${names}.`,
  },
  problems: {
    bad_seconds: "Choisissez une durée de 5 secondes à une heure, ou jouez sans chrono.",
  },
};
