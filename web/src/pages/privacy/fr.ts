import { plural } from "../../i18n/language";
import type { en } from "./en";

export const fr: typeof en = {
  alone:
    "Vos parties, et tout nom que vous saisissez, restent dans ce navigateur. Effacer les données de ce site les supprime.",
  lead: "Tout reste sur l’ordinateur qui fait tourner ce Parlour. Rien n’est transmis à qui que ce soit.",
  stored: {
    title: "Ce que ce serveur enregistre",
    text: "Les noms saisis par les joueurs, leurs coups, leurs scores et leurs notes, ainsi que les listes et les images apportées par les hôtes. Chaque appareil reçoit une clé aléatoire pour sa place ; le serveur n’en garde qu’une empreinte.",
  },
  seen: {
    title: "Qui peut le voir",
    text: "Les joueurs d’un salon voient les noms des autres et ce que le jeu affiche. L’hôte peut consulter et télécharger les résultats. Le responsable du serveur peut lire sa base de données.",
  },
  kept: {
    title: "Pendant combien de temps",
    text: (days) =>
      `Un salon est effacé avec tout son contenu quand son hôte le supprime, ou quand personne ne l’a ouvert pendant ${
        days === undefined ? "une durée fixée par ce serveur" : plural(days, "# jour", "# jours")
      }.`,
  },
  groups: {
    title: "Dans une classe ou une fête",
    text: "Le serveur garde aussi le nom et les trois images de chaque membre, un secret qui permet de réimprimer sa carte, les listes et les devoirs de l’hôte, et chaque résultat : le jeu et sa date, chaque mot ou calcul, juste ou faux, les mauvaises réponses données et le temps mis. L’hôte voit tout. Un membre ne voit que ses propres résultats, et le nom des autres. Avec le seul code, on ne voit les noms d’une classe que lorsque l’hôte les affiche, une heure à la fois.",
  },
  groupsKept: {
    title: "Effacer un membre, une classe ou une fête",
    text: "Les résultats durent autant que la classe ou la fête, que toute utilisation maintient en vie. L’hôte peut effacer un membre dans Membres : son nom, ses images, sa carte et ses résultats disparaissent, et il ne reste que ce que d’autres ont écrit à son sujet. Retirer un membre conserve ses résultats. Supprimer la classe ou la fête, dans Réglages, efface tout. Pour faire effacer les données d’un enfant, adressez-vous à son professeur.",
  },
  never: {
    title: "Ce qu’il ne fait pas",
    text: "Ni compte, ni cookie, ni publicité, ni mesure d’audience, ni requête vers d’autres sites. Les adresses réseau ne sont gardées qu’en mémoire, pour freiner les afflux de requêtes.",
  },
  browser: {
    title: "Ce que garde votre navigateur",
    text: "Les salons qu’il a visités, avec le nom et la clé de chaque personne qui y a joué, les coups pas encore envoyés, des réglages comme la langue et le son, et le fait que le mot de passe des hôtes a déjà été donné ici. Jusqu’à la fermeture de l’onglet, il garde aussi le mot de passe des hôtes, si vous l’avez saisi, et toute liste pas encore enregistrée. Dans une classe, « Au suivant » jette les clés du joueur précédent.",
  },
  erase: "Effacer mes parties en solo",
  eraseTitle: "Effacer vos parties en solo ?",
  eraseText:
    "Les scores, les catégories débloquées et les records obtenus en solo dans ce navigateur seront supprimés pour de bon.",
  eraseYes: "Effacer",
  erased: "Vos parties en solo ont été effacées.",
};
