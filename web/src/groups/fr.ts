import type { en } from "./en";

export const fr: typeof en = {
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
