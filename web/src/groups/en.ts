import type { Details, Wordings } from "../i18n/problems";
import type { Messages } from "./messages";

export const en = {
  problems: {
    bad_title: "A title needs 1 to 100 characters.",
    name_waits: ({ seconds }: Details) => `That was a lot of tries. Wait ${seconds} s, or use your card.`,
    no_such_list: "That list has been deleted. Choose another, or paste it again.",
    no_such_assignment: "That homework has been withdrawn. All that was played is kept.",
    no_such_member: "That name is no longer on the register. Choose again.",
    takes_no_list: "This game can’t use a list. Start it without one.",
    not_for_homework: "This game can’t be homework. Choose the Rose or one of the drills.",
    too_many_lists: "There is no space for another list. Delete an old one first.",
    too_many_assignments: "There is no space for more homework. Withdraw some that is old first.",
    group_too_large: "The lists and homework have filled their space. Delete some that are old.",
    no_register: "There is no register here: guests give their own names.",
    repeated_name: ({ name }: Details) => `${name} is there twice. Add an initial to tell them apart.`,
  } satisfies Wordings<Messages["refusal"] | Messages["reason"]>,
  pictures: {
    apple: "apple",
    boat: "boat",
    cat: "cat",
    house: "house",
    fish: "fish",
    star: "star",
    key: "key",
    tree: "tree",
    car: "car",
    flower: "flower",
    moon: "moon",
    umbrella: "umbrella",
  },
  shutOut: {
    room_full: {
      title: "This table is full",
      text: "Every seat in this game is taken. Watch the others for now: you will join the next game by yourself.",
    },
    already_started: {
      title: "This game has begun",
      text: "Nobody can sit down in the middle of it. Watch the others for now: you will join the next game by yourself.",
    },
    no_room: {
      title: "This game has closed",
      text: "The host can start another, and this page will follow.",
    },
    refused: "You can’t join this game yet",
  },
  replaced: {
    title: "This host’s link has been replaced",
    text: "Someone made a new one, and nothing is lost. Ask them for it, or run “parlour desk” on the server.",
    asMember: "Come in as a player",
  },
};
