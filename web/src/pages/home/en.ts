export const en = {
  welcome: "Come in.\nPull up a chair.",
  promise: "Games for a class, a team or a family, on the phones already in the room.",
  alone: {
    promise: "Five games to play on your own, with or without a signal.",
    others: "To play with a class, a team or a family, run the free Parlour program on a computer.",
  },
  games: "Pick a game",
  play: "Play",
  host: "Host",
  groups: {
    lead: "One code for every game:",
    class: {
      title: "Start a class",
      blurb: "One register and one code for the year, with homework and reports.",
    },
    party: { title: "Start a party", blurb: "Guests join once, and follow you from game to game." },
  },
  footer: "No accounts, no adverts, no tracking.",
  recent: {
    title: "Continue",
    open: "Continue:",
    solo: "On your own",
    host: "as the host",
    guest: (name: string) => `as ${name}`,
    all: "Show all",
    forget: (room: string) => `Forget ${room}`,
    forgetTitle: "Forget this room?",
    forgetHost: "The room stays on the server, but without your private host link you can’t host it again.",
    forgetGuest: "Your seat stays in the room, but you may need the host’s help to get back to it.",
    forgetYes: "Forget it",
  },
  privacy: "Privacy",
};
