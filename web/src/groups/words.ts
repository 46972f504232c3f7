import { catalogue } from "../i18n/language";
import type { Details, Wordings } from "../i18n/problems";
import type { Messages } from "./messages";

const en = {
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

const fr: typeof en = {
  problems: {
    bad_title: "Un titre compte de 1 à 100 caractères.",
    name_waits: ({ seconds }) =>
      `Cela fait beaucoup d’essais. Attendez ${seconds} s, ou utilisez votre carte.`,
    no_such_list: "Cette liste a été supprimée. Choisissez-en une autre, ou collez-la de nouveau.",
    no_such_assignment: "Ce devoir a été retiré. Tout ce qui a été joué est conservé.",
    no_such_member: "Ce nom n’est plus sur la liste. Choisissez de nouveau.",
    takes_no_list: "Ce jeu n’utilise pas de liste. Lancez-le sans liste.",
    not_for_homework: "Ce jeu ne peut pas servir de devoir. Choisissez la Rose ou un entraînement.",
    too_many_lists: "Il n’y a plus de place pour une liste. Supprimez-en d’abord une ancienne.",
    too_many_assignments: "Il n’y a plus de place pour un devoir. Retirez-en d’abord un ancien.",
    group_too_large: "Les listes et les devoirs occupent toute la place. Supprimez les plus anciens.",
    no_register: "Il n’y a pas de liste de noms ici : chacun donne le sien.",
    repeated_name: ({ name }) => `${name} apparaît deux fois. Ajoutez une initiale pour les distinguer.`,
  },
  pictures: {
    apple: "pomme",
    boat: "bateau",
    cat: "chat",
    house: "maison",
    fish: "poisson",
    star: "étoile",
    key: "clé",
    tree: "sapin",
    car: "voiture",
    flower: "fleur",
    moon: "lune",
    umbrella: "parapluie",
  },
  shutOut: {
    room_full: {
      title: "Cette table est complète",
      text: "Toutes les places sont prises. Regardez les autres jouer : vous rejoindrez le prochain jeu sans rien faire.",
    },
    already_started: {
      title: "La partie a commencé",
      text: "On ne peut pas s’asseoir en cours de partie. Regardez les autres jouer : vous rejoindrez le prochain jeu sans rien faire.",
    },
    no_room: {
      title: "Ce jeu est fermé",
      text: "L’hôte peut en lancer un autre, et cette page suivra.",
    },
    refused: "Impossible de rejoindre ce jeu pour l’instant",
  },
  replaced: {
    title: "Ce lien d’hôte a été remplacé",
    text: "Quelqu’un en a créé un nouveau, et rien n’est perdu. Demandez-le-lui, ou lancez « parlour desk » sur le serveur.",
    asMember: "Entrer pour jouer",
  },
};

/** The words that a group's host and its members share. */
export const t = catalogue(en, fr);
