export const en = {
  title: "The owner’s desk",
  lead: "Every class, party and hosted room on this server, newest first.",
  none: "Welcome! Start a class to keep a register, homework and reports, or a party for guests who type their own names. Either gives you a code and a QR code for the players, and will be listed here.",
  group: "Class or party",
  open: "Open as host",
  openNamed: (name: string) => `Open as host: ${name}`,
  more: "Show older ones",
  gone: "That one has been deleted since this page was loaded.",
  leave: "Close the desk",
  closed: {
    title: "The desk needs its link",
    text: "Double-click Parlour again. Or run “parlour desk” on the server, and open the whole link that it prints.",
  },
  stale: {
    title: "This link to the desk doesn’t work",
    text: "Part of it may be missing, or it has been reset. Nothing is lost: double-click Parlour again, or run “parlour desk” on the server.",
  },
};
