import { catalogue, plural } from "../../../i18n/language";

const en = {
  facts: (count: number) => plural(count, "# fact", "# facts"),
  cutShort: "Too long for a phone: it may end in “…” until its box is opened.",
  setup: {
    title: "Host a bingo",
    intro: "Bring your list, and every guest gets a card of their own.",
    list: "Your facts",
    listHint: "Type or paste them, one a line. Leave this empty to play with our 30.",
    listExample: "Has run a marathon\nWas born on an island\nKeeps bees",
    more: "More facts (optional)",
    size: "Card size",
    tooFew: (count: number, size: number) =>
      `You have ${plural(count, "# fact", "# facts")}, and a ${size} × ${size} card needs ${size * size}.`,
    listTooShort: "That list is too short for this card. Choose a smaller card or a longer list.",
    typeMore: "Type more",
    useSize: (size: number) => `Use a ${size} × ${size} card`,
    fillUp: (count: number) => `Add ${plural(count, "# built-in fact", "# built-in facts")}`,
    filledUp: (count: number) =>
      plural(count, "# built-in fact fills up the list.", "# built-in facts fill up the list."),
    name: "Title (optional)",
    nameExample: "Summer party",
    singleNames: "Allow first names alone",
    singleNamesHint: "Otherwise guests give a first and a last name.",
    open: "Open the room",
    back: "Just give me a card",
    sample: "A sample card",
    sampleName: "Ada Example",
    pictureLost: (why: string) => `The room is open, but without your picture. ${why}`,
  },
  background: {
    title: "Background",
    hint: "A PNG, JPEG or WebP picture, such as a Canva design.",
    ours: "Our party",
    upload: "Upload a picture",
    replace: "Change the picture",
    keep: "Keep this background",
    lost: "Your picture was too large to outlast the reload. Choose it again.",
    changed: "The background is changed.",
  },
  tools: {
    title: "Cards",
    facts: "Edit the facts",
    addFact: "Add a fact",
    factsHint:
      "A correction shows on every card. Adding or removing a fact changes only the cards dealt later.",
    showOwners: "Show whose each fact is",
    mindTheProjector: "Mind who can see this screen.",
    check: "Check a card",
    reveal: "Reveal the names",
    revealTitle: "Reveal whose facts they were?",
    revealText: "Every card will show its names, and which notes were right. This can’t be undone.",
  },
  check: {
    player: "Player",
    nobody: "Nobody has a card yet. Show the code, and cards will appear here as guests join.",
    row: (name: string, marked: number, bingo: boolean) =>
      `${name} · ${marked} marked${bingo ? " · bingo" : ""}`,
    lines: (count: number) => plural(count, "Bingo: # full line.", "Bingo: # full lines."),
    noLine: "No full line yet.",
  },
  print: {
    title: "Print cards",
    intro: "For guests without a phone. No two cards are the same.",
    count: "How many cards?",
    range: (most: number) => `Choose a number from 1 to ${most}.`,
    layout: "Cards on each page",
    withPicture: "Print your picture behind them",
    submit: "Print",
    ready: (cards: number, pages: number) =>
      `${plural(cards, "# card", "# cards")} on ${plural(pages, "# page", "# pages")}.`,
    cut: (count: number) => plural(count, "# long fact ends in “…”.", "# long facts end in “…”."),
    name: "Name",
    number: (number: number) => `No. ${number}`,
    rules: "Find who fits each box and write their name in it. A full row, column or diagonal wins.",
  },
  stage: {
    steps: [
      "Scan the code and give your name.",
      "Find who fits each fact.",
      "Fill a line, and shout “Bingo!”",
    ],
    leaders: "Most boxes marked",
    marked: (count: number) => plural(count, "box marked", "boxes marked"),
    tied: (count: number, marked: number) =>
      `${plural(count, "# more guest has", "# more guests have")} marked ${marked} too.`,
    noWinner: "Who will be first to fill a line?",
    more: (count: number) => `and ${count} more`,
    whose: "Whose facts were they?",
    earlier: "Previous facts",
    later: "Next facts",
    page: (page: number, pages: number) => `${page} of ${pages}`,
  },
};

const fr: typeof en = {
  facts: (count) => plural(count, "# anecdote", "# anecdotes"),
  cutShort: "Trop longue pour un téléphone : elle peut finir par « … » tant que sa case n’est pas ouverte.",
  setup: {
    title: "Organiser un bingo",
    intro: "Apportez votre liste : chaque personne recevra sa propre carte.",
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
    revealText: "Chaque carte affichera les noms et les bonnes réponses. C’est définitif.",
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

export const t = catalogue(en, fr);
