import { formatNumber, plural } from "../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
  title: "Bilans",
  print: "Imprimer",
  stale:
    "Le serveur ne répond pas : il manque peut-être les derniers résultats. La page se mettra à jour toute seule.",
  showAll: (count) => `Tout afficher (${formatNumber(count)})`,
  showFewer: "Afficher moins",
  notes:
    "Une réponse est un mot, ou un essai sur un calcul. Un mot perdu, passé ou abandonné compte comme raté ; mal écrit puis corrigé, il compte une fois raté et une fois réussi. Un calcul sans réponse compte comme raté s’il a été passé, si son temps s’est écoulé ou s’il était affiché depuis 5 secondes à la fin de la manche. Une séance est une manche, ou des mots joués sans longue pause. La tendance compare la réussite des dernières semaines jouées (quatre au plus) à celle d’autant de semaines précédentes ; à moins de 5 points d’écart, elle est stable.",
  period: {
    label: "Période",
    kinds: {
      all: "Depuis le début",
      week: "Cette semaine",
      month: "4 dernières semaines",
      term: "12 dernières semaines",
      year: "52 dernières semaines",
      dates: "Choisir les dates",
    },
    first: "Premier jour",
    last: "Dernier jour",
    backwards: "Le dernier jour précède le premier.",
    upTo: (last) => `tous les résultats jusqu’au ${last}`,
    between: (first, last) => `du ${first} au ${last}`,
  },
  empty: {
    yet: "Personne n’a encore joué",
    period: "Aucune partie sur cette période",
    group:
      "Après le premier jeu ou devoir, vous verrez ici qui a joué, un graphique par semaine, et les mots et calculs à revoir. Chaque nom ouvrira une page à imprimer.",
    longer: "Choisissez une période plus longue pour voir d’autres résultats.",
    member:
      "Dès qu’il y a des résultats, cette page montre un graphique par semaine, les mots et calculs ratés, et une carte des vitesses.",
  },
  figures: {
    played: (count) => plural(count, "a joué", "ont joué"),
    sittings: (count) => plural(count, "séance", "séances"),
    right: (right, all) =>
      `de réussite : ${plural(right, "# réponse", "# réponses")} sur ${formatNumber(all)}`,
    improving: (count) => plural(count, "progresse", "progressent"),
    trend: "sur les dernières semaines jouées",
    latest: "dernière séance",
  },
  trends: { up: "En progrès", steady: "Stable", down: "En baisse" },
  chart: {
    title: "Semaine par semaine",
    shares: "Part de bonnes réponses",
    counts: "Nombre de réponses",
    note: "Chaque semaine porte la date de son lundi. Une semaine sans réponse reste vide.",
    summary: (weeks, latest, share) =>
      `Graphique de ${plural(weeks, "# semaine", "# semaines")} avec des réponses. La dernière, celle du ${latest}, compte ${share} de réussite. Le tableau ci-dessous donne chaque semaine.`,
    asTable: "Voir les chiffres",
    week: "Semaine du",
    share: "Réussite",
    empty:
      "Le graphique commence au premier mot ou calcul. Les jeux sans note comptent seulement comme joués.",
  },
  missed: {
    words: {
      title: "Mots ratés",
      item: "Mot",
      given: "Écrit",
      empty: "Aucun mot n’a été joué. Les mots ratés figureront ici.",
      allRight: (count) => plural(count, "Un mot joué, sans erreur.", "# mots joués, sans aucune erreur."),
      cut: (shown, all) => `Les ${shown} plus souvent ratés, sur ${formatNumber(all)} mots ratés.`,
    },
    facts: {
      title: "Calculs ratés",
      item: "Calcul",
      given: "Réponses fausses (combien de fois)",
      empty: "Aucun calcul n’a été joué. Les calculs ratés figureront ici, avec les réponses données.",
      allRight: (count) =>
        plural(count, "Un calcul joué, sans erreur.", "# calculs joués, sans aucune erreur."),
      cut: (shown, all) => `Les ${shown} plus souvent ratés, sur ${formatNumber(all)} calculs ratés.`,
    },
    wrong: "Fois raté",
    right: "Fois réussi",
    players: "Joueurs l’ayant raté",
    unanswered: "resté sans réponse",
    practiseFirst: (count) => `Faire réviser les ${count} premiers`,
    practise: "Faire réviser",
  },
  members: {
    title: "Qui a joué",
    hint: "Chaque nom ouvre une page à imprimer.",
    name: "Nom",
    lastPlayed: "Dernière partie",
    sittings: "Séances",
    right: "Bonnes réponses",
    trend: "Tendance",
    recent: (weeks) => plural(weeks, "Réussite par semaine", "Réussite, # dernières semaines"),
    outOf: (part, all) => `${formatNumber(part)} sur ${formatNumber(all)}`,
    unscored: "sans note",
    tooSoon: "trop tôt pour le dire",
    removed: "(personne retirée)",
    order: "Ordre",
    orders: {
      name: "Par nom",
      share: "Réussite la plus faible",
      trend: "En progrès d’abord",
      away: "Absence la plus longue",
    },
    cut: (shown, all) => `Les ${shown} premiers noms sur ${formatNumber(all)}.`,
    notYet: "N’ont pas encore joué",
    notInPeriod: "N’ont pas joué sur cette période",
  },
  sheet: {
    everyone: "Tout le monde",
    next: (name) => `Ensuite : ${name}`,
    gone: "Cette personne n’est plus dans le groupe. Voici le bilan de tout le monde.",
    sittings: (count) => plural(count, "# séance", "# séances"),
    right: (share) => `${share} de réussite`,
  },
  homework: {
    title: "Devoirs",
    done: (done, times) => `fait ${done} fois sur ${times}`,
    late: "en retard",
    due: (day) => `pour le ${day}`,
    cut: (shown, all) => `Les ${shown} derniers sur ${formatNumber(all)}.`,
  },
  heat: {
    title: "Carte des vitesses en calcul",
    note: "La vitesse est le temps moyen des bonnes réponses.",
    missed: "Raté au moins 1 fois sur 4",
    leftOut: (count, largest) =>
      plural(count, `# calcul au-delà de ${largest} est omis.`, `# calculs au-delà de ${largest} sont omis.`),
  },
  downloads: {
    title: "Télécharger",
    note: (zone) => `Tous les résultats de cette période, datés dans le fuseau horaire ${zone}.`,
    file: "resultats",
  },
};
