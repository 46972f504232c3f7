import { plural } from "../../i18n/language";

export const en = {
  kinds: { class: "Class", party: "Party" },
  door: {
    tapName: "Tap your name",
    search: "Find your name",
    notListed: "Can’t find your name? Ask the host to add it.",
    hiddenTitle: "Nearly there!",
    hidden: "Ask your teacher to show the names. They will appear here by themselves.",
    useCard: "At home? Point a camera at the square code on your card.",
    nameOnce: "Give it once, for every game. The others will see it.",
    signedOut:
      "The host has signed you out. Ask them for your new card and pictures, or to add your name if it has gone.",
    signedOutOfParty: "The host has signed you out. Give your name to come back in.",
  },
  lock: {
    notMe: "Back to the names",
    tap: "Tap your three pictures",
    wrong: "Not those. Try again!",
    chosen: "Your pictures",
    count: (count: number) => `${count} of 3`,
    undo: "Undo the last picture",
    waitTitle: "Time for a little rest",
    waitFor: (seconds: number) => plural(seconds, "Wait # second.", "Wait # seconds."),
    wait: "That was a lot of tries. Look at your card, or ask your teacher to end the wait.",
    cleared: "My teacher has ended it",
  },
  next: {
    button: "Next player",
    askTitle: "Pass this device on?",
    ask: (name: string) => `To play as ${name} again, you will have to ask the host to free that name.`,
    stay: "Keep playing",
    unsentTitle: "Still sending…",
    unsent: (count: number, name: string) =>
      `${plural(count, "# move", "# moves")} by ${name} ${count === 1 ? "has" : "have"} not reached Parlour yet. Check the Wi-Fi and wait here, so that nothing is lost.`,
    anyway: "Leave and lose them",
  },
  parlour: {
    hello: (name: string) => `Hello, ${name}!`,
    wait: "The next game will open here by itself.",
    playing: (game: string) => `Playing now: ${game}`,
    rejoin: "Join in",
    stepOut: (toDo: number) => (toDo > 0 ? `To the parlour: ${toDo} to do` : "To the parlour"),
  },
  homework: {
    title: "Homework",
    none: "Nothing to do just now.",
    done: (done: number, times: number) => `${done} of ${times} done`,
    allDone: "All done!",
    doneLate: "Handed in late",
    due: (day: string) => `For ${day}`,
    overdue: (day: string) => `Late: it was for ${day}. You can still do it.`,
    showAll: "Show all that is done",
    back: "Back to the parlour",
    wellDone: "That’s this homework done. Well done!",
    finishFirst: "A game has started. You’ll join it after this round.",
    kept: "A game has started. Your homework is kept for later.",
    withdrawnTitle: "This homework has been taken back",
    withdrawn:
      "You don’t need to do it any more. What you have already played still counts in your progress.",
  },
};
