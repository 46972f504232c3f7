import type { ItemReason, ListReason, RemarkReason } from "../connection/messages";
import { formatNumber, plural } from "../i18n/language";
import type { Details, Wording } from "../i18n/problems";
import { unquoted } from "./unquoted";

const quoted = (text?: string) => `“${unquoted(text)}”`;

export const en = {
  hint: "Type or paste them, one a line. Cells from a spreadsheet work too.",
  wordsHint: "Type or paste them, one a line. For a clue, write: otter = swims in rivers",
  chooseFile: "Choose a file",
  otherFile: "Choose another file",
  fileHint: "or drop it here: Excel, CSV, a Forms export or text",
  dropHere: "Drop your list here",
  dropFile: (name: string) => `Stop using ${name}`,
  carryOn: "Keep the list as it was",
  reading: "Reading the list",
  preview: "Preview of the list",
  column: "Column to use",
  numberedColumn: (number: string) => `Column ${number}`,
  everyColumn: "Every column",
  encoding: "Do letters look wrong? Read the file as",
  section: "Part of the list to use",
  wholeList: "All of it",
  swap: "Swap words and clues",
  swapped: (word: string) => `Swapped. The first word is now ${quoted(word)}.`,
  tooLong: (limit: number) => `Over ${limit} characters. Shorten it, or remove it.`,
  leftOut: (count: number) =>
    plural(
      count,
      "# is too long, and is left out unless you shorten it.",
      "# are too long, and are left out unless you shorten them.",
    ),
  sameName: "This name is here more than once.",
  sameItem: "This is here more than once, and will be used once.",
  ownersFrom: (column: string) => `Take the names from the column ${quoted(column)}`,
  count: (count: number) => plural(count, "# item", "# items"),
  search: "Search",
  noMatch: "Nothing in the list matches that.",
  onlyWarned: (count: number) => plural(count, "Show only the one to check", "Show only the # to check"),
  showMore: (left: number) => `Show more (${formatNumber(left)} left)`,
  edit: (text: string) => `Edit ${quoted(text)}`,
  remove: (text: string) => `Remove ${quoted(text)}`,
  restore: (text: string) => `Put back ${quoted(text)}`,
  addLabel: "Add an item",
  clue: "Clue",
  newClue: "Its clue (optional)",
  ownerLabel: "Whose is it? (optional)",
  owner: "Given by",
  otherOwner: "And by",
  add: "Add",
  added: (text: string) => `${quoted(text)} is in the list.`,
  addedSeveral: (count: number) => `${formatNumber(count)} were added to the list.`,

  scripts: {
    unicode: "Any language",
    western: "Western European",
    central: "Central European",
    baltic: "Baltic",
    turkish: "Turkish",
    greek: "Greek",
    cyrillic: "Cyrillic",
    hebrew: "Hebrew",
    arabic: "Arabic",
    simplifiedChinese: "Simplified Chinese",
    traditionalChinese: "Traditional Chinese",
    japanese: "Japanese",
    korean: "Korean",
  },

  remarks: {
    lines_split: "The lines were split at their commas. To keep a line whole, put it in straight quotes.",
    card_read: "Every box of the card was read.",
    names_turned: "First names were put before surnames.",
    same_name: ({ entry }: Details) => `${quoted(entry)} is in the list more than once.`,
    too_long: ({ row, limit }: Details) => `Row ${row} is over ${limit} characters, and was left out.`,
    encoding_guessed: ({ encoding }: Details) =>
      `Read as ${encoding}. If any letters look wrong, save the file as “CSV UTF-8”.`,
    sheet_chosen: ({ sheet }: Details) => `Only the sheet ${quoted(sheet)} was read.`,
    hidden_rows: ({ count }: Details) =>
      plural(Number(count), "# hidden row is included.", "# hidden rows are included."),
    column_chosen: ({ column }: Details) => `From the column ${quoted(column)}.`,
    heading_dropped: ({ entry }: Details) => `The heading ${quoted(entry)} was left out.`,
    maybe_heading: ({ entry }: Details) => `If ${quoted(entry)} is a heading, remove it below.`,
    maybe_table: "Each line was kept whole. If these are columns, add a first line such as “Name,Fact”.",
    line_split: "The line was split at its commas. For whole sentences, put each on a line of its own.",
    lines_joined: ({ row }: Details) => `The quotes in row ${row} join several lines into one.`,
    markers_dropped: "Bullets and numbering were removed.",
    repeats_dropped: ({ count }: Details) =>
      plural(Number(count), "# repeat was left out.", "# repeats were left out."),
    repeats_merged: ({ count }: Details) =>
      plural(
        Number(count),
        "# repeat from someone else was merged.",
        "# repeats from other people were merged.",
      ),
    blanks_dropped: ({ count }: Details) =>
      plural(Number(count), "# blank row was skipped.", "# blank rows were skipped."),
  } satisfies Record<RemarkReason, Wording>,

  problems: {
    empty_list: "There is nothing in that list. Type one item a line, or choose another file.",
    file_too_large: ({ limit }: Details) => `That file is over ${limit} MB. Copy just the list and paste it.`,
    file_lost: "That file was too large to outlast the reload. Choose it again.",
    old_workbook: "That is an old Excel file (.xls). Save it as .xlsx or CSV, or paste its cells.",
    locked_workbook: "That file has a password. Save a copy without one, or paste its cells.",
    other_spreadsheet:
      "Parlour can’t open .ods, .numbers or .xlsb files. Save it as .xlsx or CSV, or paste its cells.",
    damaged_workbook:
      "That workbook is damaged or incomplete. Save or download it again, or paste its cells.",
    workbook_too_large: "That workbook is too large. Copy the list to a new workbook, or paste its cells.",
    pdf: "That is a PDF. Open it, copy the list and paste it here.",
    document: "That is a Word file or another document. Open it, copy the list and paste it here.",
    web_page: "That is a web page or XML. Open it, copy the list and paste it here.",
    picture: "That is a picture, and Parlour can’t read words from one. Type or paste the list instead.",
    archive: "That is an archive. Unpack it, then choose the list inside.",
    not_text: "That file is neither text nor a workbook. Save the list as .xlsx or CSV, or paste it.",
    bad_json: 'That JSON isn’t a list of strings. Write it like ["otter", "heron"], or one item a line.',
    unclosed_quote: ({ line }: Details) => `A quote on line ${line} is never closed. Close it or remove it.`,
    ragged_row: ({ line }: Details) =>
      `Line ${line} has more cells than the table has columns. Put quotes round any cell with a comma or a semicolon in it.`,
    table_too_large: "That table is too large. Copy just the list’s column and paste it.",
    header_only: "That table has a header and no rows. Export it again once it has answers.",
    no_text_column:
      "That table holds only times, ids or e-mail addresses. Paste just the column that you want.",
    no_such_column: ({ column }: Details) => `There is no column ${quoted(column)}. Choose another.`,
    empty_column: ({ column }: Details) => `The column ${quoted(column)} is empty. Choose another.`,
    row_too_long: ({ row, limit, entry }: Details) =>
      `Row ${row} is over ${limit} characters. Shorten it: ${quoted(entry)}`,
    too_many_items: ({ limit }: Details) =>
      `A list holds at most ${formatNumber(Number(limit))} items. Shorten it or split it.`,
    no_such_encoding: ({ encoding }: Details) => `There is no encoding ${quoted(encoding)}. Choose another.`,
    bad_groups: 'That JSON isn’t a list of groups. Check it against this: [["lemon", "melon"]]',
    not_a_group: ({ group }: Details) =>
      `Group ${group} must be a list of words, like this: ["lemon", "melon"]`,
    item_too_long: ({ limit }: Details) => `That is over ${limit} characters. Shorten it a little.`,
    too_many_owners: ({ limit }: Details) => `An item has at most ${formatNumber(Number(limit))} names.`,
    blank_item: "Type something first.",
    repeated_item: ({ entry }: Details) => `${quoted(entry)} is in the list already.`,
    no_such_item: "That is no longer in the list.",
    too_few_items: ({ needed }: Details) => `The list needs at least ${needed}. Add another first.`,
  } satisfies Record<ListReason | ItemReason | "file_lost", Wording>,
};
