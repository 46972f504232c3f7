// What both peers' games share with The Mind as Parlour deals it to four players.

export const seats = 4;
export const opening = { level: 1, levels: 8, lives: seats, shurikens: 1, run: 1 };

/** One card for each seat. */
export function deal(): number[][] {
  const cards = new Set<number>();
  while (cards.size < seats) cards.add(Math.floor(Math.random() * 101));
  return [...cards].map((card) => [card]);
}

export const newPlayer = (seat: number) => ({
  seat,
  name: `Player ${seat + 1}`,
  cards: 0,
  ready: true,
  hesitating: false,
  agreed: false,
  online: true,
  bot: false,
});

export function announce(address: { port: number } | string | null | undefined) {
  if (!address || typeof address === "string") throw new Error("The server has no port.");
  console.log(`listening on http://127.0.0.1:${address.port}`);
}
