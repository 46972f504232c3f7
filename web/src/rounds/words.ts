import type { RoundReason } from "../connection/messages";
import { catalogue, plural } from "../i18n/language";

const span = (seconds: number) =>
  seconds >= 120 && seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`;

const en = {
  pickOne: "Pick a game and beat the clock!",
  backToStart: "Back to Start Screen",
  playAgain: "Play Again",
  youAreIn: (name: string) => `You’re in, ${name}!`,
  playersHere: (count: number) => plural(count, "# player is here.", "# players are here."),
  waitForHost: "The round begins when your host starts it.",
  time: "Time",
  duration: (seconds: number) => (seconds === 0 ? "No clock" : span(seconds)),
  round: (number: number) => `Round ${number}`,
  getReady: "Get ready!",
  timeLeft: "Time Left",
  secondsLeft: (count: number) => plural(count, "# second left.", "# seconds left."),
  timeIsUp: "Time’s up!",
  offline: "Reconnecting… Answers count only if they arrive before the round ends.",
  unsent: (count: number) =>
    plural(
      count,
      "The connection is down, so # answer may not count.",
      "The connection is down, so # answers may not count.",
    ),
  late: (count: number) =>
    plural(
      count,
      "# answer arrived after the round had ended, so it couldn’t count.",
      "# answers arrived after the round had ended, so they couldn’t count.",
    ),
  lateLastRound: (count: number) =>
    plural(
      count,
      "# answer from the last round arrived too late to count.",
      "# answers from the last round arrived too late to count.",
    ),
  finish: "End the round",
  finishShort: "End",
  score: "Score",
  points: (count: number) => plural(count, "# point", "# points"),
  scored: (count: number) => plural(count, "You have # point.", "You have # points."),
  gameOver: "Game over",
  noBest: "No best yet. Set one!",
  yourBest: (score: number) => `Your best: ${score}`,
  toBeat: (score: number) => `Best: ${score}`,
  beaten: "New best!",
  newBest: "New personal best!",
  firstBest: "Now you have a score to beat.",
  oldBest: (score: number) => `Your old best was ${score}.`,
  equalled: "You matched your best. One more beats it!",
  keepTrying: "That was a warm-up. Have another go!",
  leaders: "Leaders",
  podium: "Podium",
  alsoTied: (count: number) => `and ${count} more with the same score`,
  you: "you",
  host: {
    title: "Host a room",
    intro: "Everyone gets the same questions and the same bell. Your screen shows the clock and the leaders.",
    name: "Your name, if you play too",
    nameHint: "Leave it empty to use this screen as the projector.",
    open: "Open the room",
    alone: "Play alone",
    rounds: "Rounds",
    showLeaders: "Show the leaders",
    allScores: "Everyone’s score",
    nobody: "Nobody is playing yet. Players can still join with the code.",
    noScore: "Who will score first?",
    absent: (names: string) => `Absent: ${names}.`,
    together: (count: number) => plural(count, "# point together!", "# points together!"),
    first: (names: string) => `In first place: ${names}.`,
  },
  problems: {
    bad_seconds: "Choose a time from 5 seconds to an hour, or no clock.",
  } satisfies Record<RoundReason, string>,
};

const fr: typeof en = {
  pickOne: "Choisissez un jeu et battez le chrono !",
  backToStart: "Retour à Play2Learn",
  playAgain: "Rejouer",
  youAreIn: (name) => `Bienvenue, ${name} !`,
  playersHere: (count) => plural(count, "# joueur est là.", "# joueurs sont là."),
  waitForHost: "La manche commence au signal de l’hôte.",
  time: "Durée",
  duration: (seconds) => (seconds === 0 ? "Sans chrono" : span(seconds)),
  round: (number) => `Manche ${number}`,
  getReady: "À vos marques !",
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

export const t = catalogue(en, fr);
