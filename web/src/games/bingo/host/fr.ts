import { plural } from "../../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
  facts: (count) => plural(count, "# anecdote", "# anecdotes"),
  cutShort: "Trop longue pour un téléphone : elle peut finir par « … » tant que sa case n’est pas ouverte.",
  setup: {
    title: "Organiser un bingo",
    noList: "Sans liste",
    collect: "Les invités écrivent les anecdotes",
    collectHint:
      "Rien à préparer : chacun en écrit jusqu’à trois en arrivant. Vous les relisez, puis vous distribuez.",
    needsNames: "Un nom pour chaque case cochée",
    needsNamesHint: (guests) =>
      `Une personne différente par case : il faut être au moins ${guests} pour faire une ligne.`,
    intro: "Apportez votre liste, ou laissez vos invités l’écrire : chaque personne recevra sa propre carte.",
    list: "Vos anecdotes",
    listHint: "Écrivez-les ou collez-les, une par ligne. Laissez vide pour jouer avec nos 30 anecdotes.",
    listExample: "A couru un marathon\nA grandi sur une île\nÉlève des abeilles",
    more: "D’autres anecdotes (facultatif)",
    size: "Taille de la carte",
    tooFew: (count, size) =>
      `Vous avez ${plural(count, "# anecdote", "# anecdotes")}, et il en faut ${size * size} pour une carte de ${size} × ${size}.`,
    listTooShort:
      "Cette liste est trop courte pour cette carte. Choisissez une carte plus petite ou une liste plus longue.",
    typeMore: "En écrire d’autres",
    useSize: (size) => `Passer à ${size} × ${size}`,
    fillUp: (count) => `Ajouter ${plural(count, "# anecdote toute prête", "# anecdotes toutes prêtes")}`,
    filledUp: (count) =>
      plural(
        count,
        "# anecdote toute prête complète la liste.",
        "# anecdotes toutes prêtes complètent la liste.",
      ),
    name: "Titre (facultatif)",
    nameExample: "Fête de l’été",
    singleNames: "Accepter un prénom seul",
    singleNamesHint: "Sinon, chaque personne donne son prénom et son nom.",
    open: "Ouvrir le salon",
    back: "Je veux juste une carte",
    sample: "Exemple de carte",
    sampleName: "Ada Exemple",
    pictureLost: (why) => `Le salon est ouvert, mais sans votre image. ${why}`,
  },
  background: {
    title: "Arrière-plan",
    hint: "Une image PNG, JPEG ou WebP, par exemple une création Canva.",
    ours: "Notre décor",
    upload: "Importer une image",
    replace: "Changer d’image",
    keep: "Garder cet arrière-plan",
    lost: "Votre image était trop lourde pour être gardée au rechargement. Choisissez-la de nouveau.",
    changed: "L’arrière-plan a été changé.",
  },
  tools: {
    title: "Cartes",
    facts: "Modifier les anecdotes",
    addFact: "Ajouter une anecdote",
    factsHint:
      "Une correction apparaît sur toutes les cartes. Un ajout ou un retrait ne touche que les prochaines cartes.",
    showOwners: "Afficher de qui est chaque anecdote",
    mindTheProjector: "Attention à qui voit cet écran.",
    check: "Vérifier une carte",
    reveal: "Dévoiler les noms",
    revealTitle: "Dévoiler de qui sont les anecdotes ?",
    revealText: "Ou tout d’un coup : chaque carte affiche les noms et les bonnes réponses.",
    stillWaiting: (count) =>
      plural(
        count,
        "# anecdote attend encore dans « Relire les anecdotes ». Sans votre accord, elle restera de côté.",
        "# anecdotes attendent encore dans « Relire les anecdotes ». Sans votre accord, elles resteront de côté.",
      ),
    finale: "Lancer le grand final",
    finaleText:
      "Une anecdote à la fois, à votre rythme, puis les meilleurs détectives. Plus personne ne pourra changer ses réponses.",
  },
  reading: {
    title: "Relire les anecdotes",
    warning: "Vos invités voient-ils cet écran ?",
    advice:
      "Les anecdotes sont secrètes, leurs auteurs aussi. Figez ou débranchez d’abord le projecteur, ou ouvrez votre lien d’hôte sur un téléphone.",
    show: "Personne ne regarde : les afficher",
    hint: "Corrigez ou retirez celles que vous voulez. Avant la distribution, chacun ne voit que les siennes.",
    waiting: (count) => plural(count, "# nouvelle", "# nouvelles"),
    late: "En attente de votre accord",
    lateHint: "Une anecdote acceptée rejoint le grand final et les prochaines cartes distribuées.",
    letIn: "Accepter",
    turnDown: "Écarter",
  },
  deal: {
    title: "Distribuer les cartes",
    ready: (facts, guests) =>
      `${plural(facts, "# anecdote", "# anecdotes")}, pour ${plural(guests, "# personne", "# personnes")}.`,
    writing: (count) => `${plural(count, "# personne n’a", "# personnes n’ont")} encore rien écrit.`,
    late: "Les retardataires reçoivent aussitôt une carte, et leurs anecdotes attendent votre accord.",
    tooFewGuests: (size) =>
      `Chaque case demande un nom : il faut être au moins ${size + 1} pour une ligne de ${size}.`,
    now: "Distribuer",
    smaller: (size) => `Distribuer des cartes de ${size} × ${size}`,
    fill: "Compléter avec nos anecdotes",
    wait: "Attendre encore",
  },
  finale: {
    back: "Étape précédente",
    tell: "Dévoiler le nom",
    next: "Anecdote suivante",
    best: "Voir les meilleurs détectives",
    skip: "Passer à la fin",
    skipTitle: "Passer aux meilleurs détectives ?",
    skipText: "Chaque carte affichera tous ses noms.",
  },
  writers: {
    title: "Écrivez jusqu’à trois anecdotes étonnantes sur vous",
    list: "Qui a écrit",
    first: "Qui se lance ?",
    enough: "De quoi remplir une carte !",
    lacking: (count) => `Encore ${count} pour remplir une carte`,
  },
  check: {
    player: "Carte de",
    nobody:
      "Personne n’a encore de carte. Montrez le code : les cartes apparaîtront ici au fil des arrivées.",
    row: (name, marked, bingo) =>
      `${name} · ${plural(marked, "# case", "# cases")}${bingo ? " · bingo" : ""}`,
    lines: (count) => plural(count, "Bingo : # ligne complète.", "Bingo : # lignes complètes."),
    noLine: "Pas encore de ligne complète.",
  },
  print: {
    title: "Imprimer des cartes",
    intro: "Pour les personnes sans téléphone. Toutes les cartes sont différentes.",
    count: "Combien de cartes ?",
    range: (most) => `Choisissez un nombre de 1 à ${most}.`,
    layout: "Cartes par page",
    withPicture: "Imprimer votre image en fond",
    submit: "Imprimer",
    ready: (cards, pages) =>
      `${plural(cards, "# carte", "# cartes")} sur ${plural(pages, "# page", "# pages")}.`,
    cut: (count) =>
      plural(count, "# longue anecdote finit par « … ».", "# longues anecdotes finissent par « … »."),
    name: "Nom",
    number: (number) => `Nº ${number}`,
    rules:
      "Trouvez qui correspond à chaque case et notez son nom. Une ligne, une colonne ou une diagonale gagne.",
  },
  stage: {
    steps: [
      "Scannez le code et donnez votre nom.",
      "Trouvez qui correspond à chaque case.",
      "Complétez une ligne et criez « Bingo ! »",
    ],
    leaders: "Le plus de cases cochées",
    marked: (count) => plural(count, "case cochée", "cases cochées"),
    tied: (count, marked) =>
      `${plural(count, "# autre personne en a", "# autres personnes en ont")} aussi coché ${marked}.`,
    noWinner: "Qui complétera la première ligne ?",
    more: (count) => `et ${plural(count, "# autre", "# autres")}`,
    whose: "De qui étaient ces anecdotes ?",
    earlier: "Anecdotes précédentes",
    later: "Anecdotes suivantes",
    page: (page, pages) => `${page} sur ${pages}`,
  },
};
