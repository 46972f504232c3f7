/** What is asked of a large room, as the table lists it. */
export const requests = {
  nothing: "nothing, for comparison",
  importing: "reading the list from a file",
  previewing: "previewing the room",
  creating: "creating the room",
  saving: "saving or replacing a list",
  adding: "adding an item",
  editing: "editing an item",
  withdrawing: "removing an item",
  picture: "a background of 5 MB",
  homework: "setting or opening homework",
  joining: "joining",
  starting: "dealing or starting",
  tables: "dealing into tables of The Mind",
  move: "a move",
  ending: "ending a round",
  query: "a query or a report",
  view: "the host's whole view",
  json: "export.json",
  csv: "export.csv",
  xlsx: "export.xlsx",
  removing: "removing a player",
  erasing: "erasing a member",
  reopening: "opening the room after a restart",
  deleting: "deleting the room",
};

export type Request = keyof typeof requests;

export const formats = ["json", "csv", "xlsx"] as const;
