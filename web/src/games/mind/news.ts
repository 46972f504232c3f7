import { useEffect, useRef } from "preact/hooks";
import { announce } from "../../ui/Announcer";
import { celebrate } from "../../ui/confetti";
import type { Last, SharedView } from "./messages";
import { teamOf, type WhoIs, whoIs } from "./names";
import type { TableProps } from "./props";
import { sounds } from "./sounds";
import { cardsInWords, headline } from "./story";
import { t } from "./words";

/** One view may stand for several events, so what counts most is read from the table itself. */
function sound(before: SharedView, after: SharedView, last: Last) {
  const top = last.laid.at(-1)?.card;
  if (last.event === "abandoned") return sounds.pause();
  if (after.phase === "lost") return sounds.lost();
  if (last.event === "mistake" || (after.lives < before.lives && last.event !== "dealt"))
    return sounds.mistake();
  if (last.event === "shuriken") sounds.shuriken();
  else if (top !== undefined) sounds.card(top);
  else if (last.event === "played") sounds.faceDown();
  else sounds.pause();
  if (after.phase === "won") sounds.won();
  else if (after.level > before.level && last.event !== "dealt") sounds.cleared();
}

function narrate(before: SharedView, after: SharedView, last: Last, who: WhoIs): string[] {
  if (last.event === "abandoned") return [headline(last, who)];
  const skipped = last.count > (before.last?.count ?? 0) + 1;
  const top = after.pile.at(-1) ?? undefined;
  const isFaceDown = last.event === "played" && last.laid.length === 0;
  return [
    isFaceDown ? t().blind.laid(who(last)) : "",
    cardsInWords(last, who),
    headline(last, who),
    last.reward ? t().rewards[last.reward] : "",
    after.lives !== before.lives ? `${t().lives(after.lives)}.` : "",
    skipped && top !== undefined ? `${t().pileShows(top)}.` : "",
    after.phase === "won" || after.phase === "lost" ? t().ending[after.phase] : "",
  ];
}

function tellOfPlayers(before: SharedView, after: SharedView, you: number | null) {
  for (const { seat, name, hesitating } of after.players.filter((player) => player.seat !== you)) {
    const earlier = before.players.find((player) => player.seat === seat);
    if (!earlier && you !== null) announce(t().joined(name));
    if (hesitating && !earlier?.hesitating) announce(t().hesitates(name));
  }
}

/** Sounds, shakes and announces each change to the table. */
export function useNews({ room, shared }: TableProps, hand: number[]) {
  const seen = useRef(shared);
  useEffect(() => {
    const before = seen.current;
    seen.current = shared;
    const you = room.you.value.seat;
    const { last, phase } = shared;

    tellOfPlayers(before, shared, you);
    if (phase === "playing" && shared.run !== before.run) {
      sounds.go();
      announce(t().go);
    }
    if (!last || last.count === before.last?.count) return;

    const story = narrate(before, shared, last, whoIs(teamOf(shared), you));
    const isDealt = last.event === "dealt" || shared.level !== before.level;
    const lostOne = [...last.laid, ...last.discarded].some(({ seat }) => seat === you);
    if (hand[0] !== undefined && phase !== "lost") {
      if (isDealt) story.push(t().yourCards(hand));
      else if (lostOne) story.push(t().nextCard(hand[0]));
    }
    announce(story.filter(Boolean).join(" "));
    sound(before, shared, last);
    if (phase === "won") celebrate(["#1dd3b0", "#00a6fb", "#ffc857", "#fdfffc"]);
  }, [shared]);
}
