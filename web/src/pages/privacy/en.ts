import { plural } from "../../i18n/language";

export const en = {
  alone:
    "Your games, and any name that you type, are saved in this browser and go nowhere else. Clearing this site’s data erases them.",
  lead: "Everything stays on the computer that runs this Parlour. Nothing goes to anyone else.",
  stored: {
    title: "What this server stores",
    text: "The names that players type, their moves, scores and notes, and the lists and pictures that hosts bring. Each device gets a random key to its seat, of which the server keeps only a hash.",
  },
  seen: {
    title: "Who sees it",
    text: "Players in a room see each other’s names, and what the game shows. The host can see and download the results. Whoever runs the server can read its database.",
  },
  kept: {
    title: "For how long",
    text: (days?: number) =>
      `A room and all that is in it are erased when its host deletes it, or when nobody has opened it for ${
        days === undefined ? "a time that this server sets" : plural(days, "# day", "# days")
      }.`,
  },
  groups: {
    title: "In a class or a party",
    text: "The server also keeps each member’s name and three pictures, a secret from which their card can be printed again, the host’s lists and homework, and every result: what was played and when, each word or fact, right or wrong, the wrong answers given and the time taken. The host sees all of it. A member sees only their own results, and the others’ names. Someone with only the code sees a class’s names only while the host shows them, for an hour at a time.",
  },
  groupsKept: {
    title: "Erasing a member, a class or a party",
    text: "Results last as long as the class or party, and any use of it keeps it alive. The host can erase one member under Members: their name, pictures, card and results go, and only what others typed about them stays. Removing a member keeps their results. Deleting the class or party, under Settings, erases everything. To have a child’s data erased, ask their teacher.",
  },
  never: {
    title: "What it doesn’t do",
    text: "There are no accounts, cookies, adverts, analytics or requests to other sites. Network addresses are held only in memory, to slow down floods of requests.",
  },
  browser: {
    title: "What your browser keeps",
    text: "The rooms it has been in, with the name and key of each person who played there, moves not yet sent, settings such as language and sound, and whether the host password has been given here. Until the tab closes, it also keeps any host password you typed, and a register or list that you have not saved yet. In a class, Next player throws the last player’s keys away.",
  },
  erase: "Erase my solo games",
  eraseTitle: "Erase your solo games?",
  eraseText:
    "The scores, unlocks and personal bests from playing alone in this browser are deleted for good.",
  eraseYes: "Erase",
  erased: "Your solo games have been erased.",
};
