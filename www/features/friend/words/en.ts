export const friend = {
  start: "Play a friend",
  howToStart: "Make a move, then send your friend the link.",
  fairPlay: "No hints or analysis until the game ends.",
  sendIt: "Now send your friend the link.",
  howItGoes: "They open it, move, and send one back.",
  waiting: "Waiting for your friend.",
  howToGoOn: "Open the link that they send back.",
  copied: "Link copied. Paste it into a message to them.",
  copyByHand: "The link is selected: copy it with your keyboard or menu.",
  link: "Link for your friend",
  send: "Send link",
  copy: "Copy link",
  sendTheEnd: "Send the link, so your friend sees the end.",
  switchSides: (play: string) => `Switch sides: ${play}`,
  turns: { move: "Your move", send: "Not sent", wait: "Waiting" },

  arrivals: {
    own: "This is your own link. Your friend opens it, and sends a new one back.",
    older: "That link is an old one. Here is the game as it stands.",
    elsewhere: "That link has moves for your side that were not made in this browser.",
  },
  damaged: "That link to a game with a friend is cut off or damaged. Ask for it again.",
  endedOtherwise: "That link has other moves, but this game has ended and stays as it is.",

  diverged: {
    title: "This link has a different move",
    explanation: (number: number, kept: string, linked: string) =>
      `Move ${number} is ${kept} in your game, but ${linked} in the link. Ask your friend which stands. If you follow the link, your moves stay as a variation.`,
    keep: "Keep my game",
    follow: "Follow the link",
  },
};
