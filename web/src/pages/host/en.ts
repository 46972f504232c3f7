import { plural } from "../../i18n/language";

export const en = {
  controls: "Host controls",
  backToRoom: "Back to the room",
  invite: "Invite others",
  fullScreen: "Full screen",
  invitation: {
    scan: "Scan, or go to",
    enter: "and enter the code",
    qr: (link: string) => `QR code for ${link}`,
    link: "Link to this room",
    locked: "Locked: nobody new can join",
  },
  help: {
    title: "Phones can’t connect?",
    addresses: "This computer has more than one address. Try another:",
    loopback:
      "This address works only on this computer. Start Parlour without --host, on a network that the phones share.",
    steps: [
      ["Use the same Wi-Fi.", "Phones must be on this computer’s network, with mobile data and any VPN off."],
      ["Check the firewall.", "Allow Parlour to accept incoming connections on this computer."],
      [
        "Try a hotspot.",
        "School and guest Wi-Fi often keeps devices apart. Turn on a phone’s hotspot, connect this computer and the players to it, then reload this page.",
      ],
    ],
  },
  roster: {
    title: "Players",
    empty: "Nobody yet. Names appear here as people join.",
    more: (count: number) => `and ${plural(count, "# other", "# others")}`,
    search: "Find a player",
    noMatch: "Nobody has that name.",
    joined: (name: string) => `${name} joined.`,
    states: {
      online: "online",
      offline: "offline",
      bot: "bot",
      watching: "watching",
      freed: "seat freed",
      removed: "removed",
    },
  },
  seat: {
    name: "Name",
    rename: "Rename",
    renamed: (name: string) => `Renamed to ${name}.`,
    free: "Free the seat",
    freeHelp: "For a new phone: the next person to type this name gets the seat and all that it holds.",
    freeInGroup:
      "For a new phone: go to My party or My class, then Members, and choose this name to free it or make a new card.",
    freed: (name: string) => `${name} can now join from another device.`,
    remove: "Remove",
    removeHelp: "Takes this player out of the room. You can undo it.",
    removed: (name: string) => `Removed ${name}. You can undo this in the host controls.`,
    restore: "Let back in",
    restoreName: (name: string) => `Let back in: ${name}`,
    restored: (name: string) => `${name} is back in the room.`,
  },
  lock: "Lock the room",
  lockHelp: "Nobody new can join. Players already here can still get back in.",
  results: {
    title: "Results",
    leftOut: (names: string) =>
      `The results leave out removed players: ${names}. Let them back in to include them.`,
    failed: "The server couldn’t make that file. Try again, or choose another format.",
    removalWarning: "A removed player is left out of the results.",
    downloadFirst: "Download the results first",
    xlsx: "Excel workbook",
    csv: "Spreadsheet (CSV)",
    json: "All data (JSON)",
  },
  devices: {
    title: "Other devices",
    reveal: "Show my private host link",
    link: "Private host link",
    warning: "Whoever has this link controls the room. Keep it off the projector.",
    hide: "Hide the link",
    play: "Join as a player in a new tab",
  },
  deletion: {
    open: "Delete the room",
    title: "Delete this room?",
    text: "Its players, moves and results are erased for good. Download the results first if you need them.",
    yes: "Delete for good",
    done: "The room has been deleted.",
  },
};
