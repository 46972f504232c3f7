import { formatNumber, plural } from "../i18n/language";
import type { en } from "./en";
import { unquoted } from "./unquoted";

const quoted = (text?: string) => `« ${unquoted(text)} »`;

export const fr: typeof en = {
  hint: "Écrivez ou collez votre liste, un élément par ligne. Les cellules d’un tableur conviennent aussi.",
  wordsHint: "Écrivez ou collez vos mots, un par ligne. Pour un indice : loutre = nage en rivière",
  chooseFile: "Choisir un fichier",
  otherFile: "Choisir un autre fichier",
  fileHint: "ou déposez-le ici : Excel, CSV, export de formulaire ou texte",
  dropHere: "Déposez votre liste ici",
  dropFile: (name) => `Ne plus utiliser ${name}`,
  carryOn: "Garder la liste telle quelle",
  reading: "Lecture de la liste",
  preview: "Aperçu de la liste",
  column: "Colonne à utiliser",
  numberedColumn: (number) => `Colonne ${number}`,
  everyColumn: "Toutes les colonnes",
  encoding: "Des lettres semblent fausses ? Lire le fichier en",
  section: "Partie de la liste à utiliser",
  wholeList: "Toute la liste",
  swap: "Inverser mots et indices",
  swapped: (word) => `C’est inversé. Le premier mot est maintenant ${quoted(word)}.`,
  tooLong: (limit) => `Plus de ${limit} caractères. Raccourcissez-le ou retirez-le.`,
  leftOut: (count) =>
    plural(
      count,
      "# élément trop long est écarté tant qu’il n’est pas raccourci.",
      "# éléments trop longs sont écartés tant qu’ils ne sont pas raccourcis.",
    ),
  sameName: "Ce nom figure plusieurs fois.",
  sameItem: "Figure plusieurs fois, et ne servira qu’une fois.",
  ownersFrom: (column) => `Prendre les noms dans la colonne ${quoted(column)}`,
  count: (count) => plural(count, "# élément", "# éléments"),
  search: "Rechercher",
  noMatch: "Rien ne correspond dans la liste.",
  onlyWarned: (count) =>
    plural(count, "Voir seulement l’élément à vérifier", "Voir seulement les # éléments à vérifier"),
  showMore: (left) => `Voir la suite (encore ${formatNumber(left)})`,
  edit: (text) => `Modifier ${quoted(text)}`,
  remove: (text) => `Retirer ${quoted(text)}`,
  restore: (text) => `Remettre ${quoted(text)}`,
  addLabel: "Ajouter un élément",
  clue: "Indice",
  newClue: "Son indice (facultatif)",
  ownerLabel: "De qui ? (facultatif)",
  owner: "De la part de",
  otherOwner: "Et de",
  add: "Ajouter",
  added: (text) => `${quoted(text)} est dans la liste.`,
  addedSeveral: (count) => `${formatNumber(count)} éléments ont été ajoutés à la liste.`,

  scripts: {
    unicode: "Toutes langues",
    western: "Europe occidentale",
    central: "Europe centrale",
    baltic: "Langues baltes",
    turkish: "Turc",
    greek: "Grec",
    cyrillic: "Cyrillique",
    hebrew: "Hébreu",
    arabic: "Arabe",
    simplifiedChinese: "Chinois simplifié",
    traditionalChinese: "Chinois traditionnel",
    japanese: "Japonais",
    korean: "Coréen",
  },

  remarks: {
    lines_split:
      "Les lignes ont été découpées à leurs virgules. Pour en garder une entière, mettez-la entre guillemets droits.",
    card_read: "Toutes les cases de la grille ont été lues.",
    names_turned: "Les prénoms ont été placés avant les noms.",
    same_name: ({ entry }) => `${quoted(entry)} figure plusieurs fois dans la liste.`,
    too_long: ({ row, limit }) => `La ligne ${row} dépasse ${limit} caractères et a été écartée.`,
    encoding_guessed: ({ encoding }) =>
      `Fichier lu en ${encoding}. Si des lettres semblent fausses, enregistrez-le en « CSV UTF-8 ».`,
    sheet_chosen: ({ sheet }) => `Seule la feuille ${quoted(sheet)} a été lue.`,
    hidden_rows: ({ count }) =>
      plural(Number(count), "# ligne masquée est incluse.", "# lignes masquées sont incluses."),
    column_chosen: ({ column }) => `D’après la colonne ${quoted(column)}.`,
    heading_dropped: ({ entry }) => `Le titre ${quoted(entry)} a été écarté.`,
    maybe_heading: ({ entry }) => `Si ${quoted(entry)} est un titre, retirez-le ci-dessous.`,
    maybe_table:
      "Chaque ligne a été gardée entière. S’il s’agit de colonnes, ajoutez une première ligne comme « Nom,Anecdote ».",
    line_split: "La ligne a été découpée à ses virgules. Pour des phrases entières, mettez-en une par ligne.",
    lines_joined: ({ row }) => `Les guillemets de la ligne ${row} réunissent plusieurs lignes en une seule.`,
    markers_dropped: "Les puces et la numérotation ont été retirées.",
    repeats_dropped: ({ count }) =>
      plural(Number(count), "# doublon a été écarté.", "# doublons ont été écartés."),
    repeats_merged: ({ count }) =>
      plural(
        Number(count),
        "# doublon d’une autre personne a été regroupé.",
        "# doublons d’autres personnes ont été regroupés.",
      ),
    blanks_dropped: ({ count }) =>
      plural(Number(count), "# ligne vide a été ignorée.", "# lignes vides ont été ignorées."),
  },

  problems: {
    empty_list: "Cette liste est vide. Écrivez un élément par ligne, ou choisissez un autre fichier.",
    file_too_large: ({ limit }) => `Ce fichier dépasse ${limit} Mo. Copiez seulement la liste et collez-la.`,
    file_lost: "Ce fichier était trop lourd pour être gardé au rechargement. Choisissez-le de nouveau.",
    old_workbook:
      "C’est un ancien fichier Excel (.xls). Enregistrez-le en .xlsx ou en CSV, ou collez ses cellules.",
    locked_workbook:
      "Ce fichier est protégé par un mot de passe. Enregistrez une copie non protégée, ou collez ses cellules.",
    other_spreadsheet:
      "Parlour n’ouvre pas les fichiers .ods, .numbers ou .xlsb. Enregistrez-le en .xlsx ou en CSV, ou collez ses cellules.",
    damaged_workbook:
      "Ce classeur est abîmé ou incomplet. Enregistrez-le ou téléchargez-le à nouveau, ou collez ses cellules.",
    workbook_too_large:
      "Ce classeur est trop volumineux. Copiez la liste dans un nouveau classeur, ou collez ses cellules.",
    pdf: "C’est un PDF. Ouvrez-le, copiez la liste et collez-la ici.",
    document: "C’est un fichier Word ou un autre document. Ouvrez-le, copiez la liste et collez-la ici.",
    web_page: "C’est une page web ou du XML. Ouvrez ce fichier, copiez la liste et collez-la ici.",
    picture: "C’est une image, et Parlour ne sait pas y lire les mots. Écrivez ou collez plutôt la liste.",
    archive: "C’est une archive. Décompressez-la, puis choisissez la liste qu’elle contient.",
    not_text:
      "Ce fichier n’est ni du texte ni un classeur. Enregistrez la liste en .xlsx ou en CSV, ou collez-la.",
    bad_json: 'Ce JSON n’est pas une liste de chaînes. Écrivez ["loutre", "héron"], ou un élément par ligne.',
    unclosed_quote: ({ line }) =>
      `Un guillemet de la ligne ${line} n’est jamais refermé. Refermez-le ou supprimez-le.`,
    ragged_row: ({ line }) =>
      `La ligne ${line} a plus de cellules que le tableau n’a de colonnes. Mettez entre guillemets droits toute cellule contenant une virgule ou un point-virgule.`,
    table_too_large: "Ce tableau est trop grand. Copiez seulement la colonne de la liste et collez-la.",
    header_only:
      "Ce tableau a un en-tête, mais aucune ligne. Exportez-le à nouveau quand il aura des réponses.",
    no_text_column:
      "Ce tableau ne contient que des dates, des identifiants ou des adresses e-mail. Collez seulement la colonne voulue.",
    no_such_column: ({ column }) => `Il n’y a pas de colonne ${quoted(column)}. Choisissez-en une autre.`,
    empty_column: ({ column }) => `La colonne ${quoted(column)} est vide. Choisissez-en une autre.`,
    row_too_long: ({ row, limit, entry }) =>
      `La ligne ${row} dépasse ${limit} caractères. Raccourcissez-la : ${quoted(entry)}`,
    too_many_items: ({ limit }) =>
      `Une liste compte au plus ${formatNumber(Number(limit))} éléments. Raccourcissez-la ou scindez-la.`,
    no_such_encoding: ({ encoding }) =>
      `L’encodage ${quoted(encoding)} n’existe pas. Choisissez-en un autre.`,
    bad_groups: 'Ce JSON n’est pas une liste de groupes. Comparez-le à ceci : [["chien", "niche"]]',
    not_a_group: ({ group }) =>
      `Le groupe ${group} doit être une liste de mots, comme ceci : ["chien", "niche"]`,
    item_too_long: ({ limit }) => `Cela dépasse ${limit} caractères. Raccourcissez un peu.`,
    too_many_owners: ({ limit }) => `Un élément porte au plus ${formatNumber(Number(limit))} noms.`,
    blank_item: "Écrivez d’abord quelque chose.",
    repeated_item: ({ entry }) => `${quoted(entry)} est déjà dans la liste.`,
    no_such_item: "Cet élément n’est plus dans la liste.",
    too_few_items: ({ needed }) =>
      `Il en faut au moins ${needed} dans la liste. Ajoutez-en d’abord un autre.`,
  },
};
