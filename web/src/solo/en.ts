export const en = {
  elsewhere: {
    title: "Parlour is open in another tab",
    text: "Your games are safe. They can be played in one tab at a time.",
    action: "Play here",
  },
  refused: {
    title: "This browser won’t save your games",
    text: "Allow this site to store data, or leave private browsing, and try again.",
    action: "Try again",
  },
  full: {
    title: "There is no space left to save your games",
    text: "Your last move isn’t saved yet. Everything before it is. Free some space on this device, and try again.",
    action: "Try again",
  },
};
