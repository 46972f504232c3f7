import { plural } from "../../i18n/language";
import type { Who } from "./names";

const lives = (count: number) => plural(count, "# life", "# lives");
const keys = "Space plays your card. Hold H to hesitate. S calls stop.";

export const en = {
  entry: {
    together: "Play together",
    deck: "Cards",
    range: (lowest: number) => `${lowest} to 100`,
    open: "Open a table",
    project: "Host on a big screen, without playing",
    alone: "Play alone, with bots",
  },
  lobby: {
    title: "Take your places",
    howMany: "How many bots?",
    bots: (count: number) => plural(count, "# bot", "# bots"),
    free: "Free seat",
    addBot: "Add a bot",
    remove: (name: string) => `Remove ${name}`,
    start: "Start the game",
    hostStarts: "The host starts the game when everyone is here.",
    hostAway: "The host is away, so any of you can start.",
  },
  basics: [
    "You are one team. Lay all your cards on one pile, lowest first.",
    "There are no turns, and no talking.",
    "The higher your card, the longer you wait.",
  ],
  you: "You",
  someone: "Someone",
  bot: "bot",
  standIn: (who: Who): string => (who === null ? "Your bot" : `${who}’s bot`),
  team: "The team",
  states: { away: "away", hesitating: "hesitates", ready: "ready", agreed: "agrees" },
  joined: (name: string) => `${name} has joined.`,
  hesitates: (name: string) => `${name} hesitates.`,

  level: (level: number) => `Level ${level}`,
  ofLevels: (levels: number) => `of ${levels}`,
  lives,
  shurikens: (count: number) => plural(count, "# shuriken", "# shurikens"),
  cards: (count: number) => plural(count, "# card", "# cards"),
  pile: "Pile",
  emptyPile: "The pile is empty",
  pileShows: (card: number) => `The pile shows ${card}`,
  discards: "Discarded",

  yourHand: "Your hand",
  yourCards: (cards: number[]) => `Your hand: ${cards.join(", ")}.`,
  otherCards: "Your other cards",
  nextCard: (card: number) => `Your next is ${card}.`,
  noCards: "No cards left",
  play: (card: number) => `Play ${card}`,
  hesitate: "Hesitate",
  stop: "Stop",
  shuriken: "Shuriken",

  ready: "I’m ready",
  allReady: "Everyone is ready",
  waitingFor: (names: string) => `Waiting for ${names}`,
  go: "Go.",
  handToBot: (name: string) => `Let a bot play for ${name}`,
  botIn: (name: string, seconds: number) => `A bot can play for ${name} in ${seconds} s.`,
  hints: {
    keys,
    first: "Tap your card when you feel that it is the lowest.",
    hush: "No talking. Feel the moment.",
    done: "Your cards are down. Trust the others.",
    watching: "This game began without you. You are in the next one.",
    offline: "You are offline. Play stops as soon as the table notices.",
  },
  vote: {
    question: "Throw a shuriken?",
    effect: "Everyone discards their lowest card.",
    seconds: (seconds: number) => `${seconds} s`,
    yes: "Throw it",
    no: "Keep it",
  },

  laid: (who: Who) => `${who ?? "You"} played`,
  had: (who: Who) => `${who ?? "You"} had`,
  cleared: (level: number) => `Level ${level} cleared.`,
  rewards: { life: "You gain a life.", shuriken: "You gain a shuriken." },
  events: {
    dealt: (_: Who) => "The cards are dealt.",
    mistake: (_: Who) => "Too soon: a life is lost.",
    shuriken: (_: Who) => "The shuriken flies.",
    declined: (who: Who) => `${who ?? "You"} said no to the shuriken.`,
    lapsed: (_: Who) => "Time ran out. The shuriken is kept.",
    restarted: (_: Who) => "Play was interrupted. Nothing is lost.",
    abandoned: (_: Who) => "The host ended the last game.",
    stopped: (who: Who) => `${who ?? "You"} called stop.`,
    returned: (who: Who): string => (who === null ? "You have your seat back." : `${who} is back.`),
    asked: (who: Who) => `${who ?? "You"} asked for a shuriken.`,
    dropped: (who: Who) => `${who ?? "You"} lost the connection.`,
  },

  ending: {
    won: "You are of one mind.",
    lost: "The last life is gone.",
    allCleared: (levels: number, left: number) => `All ${levels} levels cleared, with ${lives(left)} left.`,
    reached: (level: number, levels: number) => `You reached level ${level} of ${levels}.`,
    again: "Play again",
  },
  replay: {
    open: "Replay with open hands",
    title: "Replay",
    move: "Move",
    position: (move: number, moves: number, level: number) => `${move} of ${moves}, level ${level}`,
    back: "Previous move",
    next: "Next move",
  },
  recordFull: {
    host: "This table has recorded all the games that it can. Its results stay in the host controls. To play again, open a new table and share its code.",
    guest: "This table has recorded all the games that it can. The next game needs a new table.",
    alone: "This table has recorded all the games that it can. To play again, press “Start over” at the top.",
    newTable: "Go to a new table",
  },
  abandon: {
    heading: "The game",
    none: "No game is under way.",
    open: "End this game",
    title: "End this game?",
    text: "Everyone keeps their seat, and newcomers can join for the next one.",
  },
  startOver: { open: "Start over", title: "Start over?", text: "This game and its replay will be gone." },
  themes: { aurora: "Switch to the Aurora theme", lantern: "Switch to the Lantern theme" },

  rules: {
    title: "How to play",
    sections: (lowest: number) => [
      [
        "One pile, in silence",
        `The cards run from ${lowest} to 100. Each of you gets one at level 1, two at level 2, and so on. Lay them all in rising order, without turns, words or signs. Two players must clear 12 levels, three 10, and four 8.`,
      ],
      [
        "Lives",
        "You start with one life for each player. If a card is played while someone has a lower one, the team loses one life and all the lower cards are discarded. Levels 3, 6 and 9 each give a life, up to five.",
      ],
      [
        "Close calls",
        "Cards played at nearly the same moment are forgiven: they land in the right order. If someone with cards loses the connection, play waits for them.",
      ],
      [
        "Hesitate, or stop",
        "Hold Hesitate, and the others see your card tremble, but not its number. Anyone may call Stop; play goes on when everyone is ready.",
      ],
      [
        "Shurikens",
        "If everyone agrees to throw one, each of you discards their lowest card, face up. You start with one. Levels 2, 5 and 8 each give another, up to three.",
      ],
      ["Keys", keys],
      [
        "About",
        "This follows The Mind, the card game by Wolfgang Warsch. The words, pictures and sounds here are Parlour’s own.",
      ],
    ],
  },

  problems: {
    too_few_players: "It takes two to play. Invite someone, or add a bot.",
    not_absent: "That player is back.",
    not_focusing: "Nobody is waiting for you just now.",
    stale: "Play had stopped, so your card is back in your hand.",
    not_your_lowest: "You can only play your lowest card.",
    not_playing: "Play has stopped.",
    no_shuriken: "The team has no shuriken left.",
    room_full: "This table is full: it has four seats.",
  },
};
