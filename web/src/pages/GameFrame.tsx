import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Room } from "../connection/room";
import type { GameCard } from "../games/game";
import { language } from "../i18n/language";
import { gameWordings } from "../i18n/problems";
import { Frame, SoundSwitch } from "../ui/Frame";
import { Waiting } from "../ui/Notice";
import { GameContext, type InGroup } from "./game-context";
import { RoomTools } from "./host/RoomTools";
import { PlayerButton } from "./players/PlayerButton";
import { route } from "./router";
import { Crashed } from "./Trouble";
import { usePage } from "./use-page";

const titleOf = (card: GameCard) => card.titles?.[route.value.path] ?? card.name[language.value];

interface GameFrameProps {
  card: GameCard;
  group?: InGroup;
  children: ComponentChildren;
}

/** Loads a game, then shows its children in that game's colours. Give it the game's id as its key. */
export function GameFrame({ card, group, children }: GameFrameProps) {
  const loaded = usePage(card.id, card.load);
  const page = typeof loaded === "object" ? loaded.page : null;
  const room = useSignal<Room | null>(null);
  const game = useMemo(() => page && { card, page, room, group }, [card, page, group]);
  useEffect(() => {
    if (!page) return;
    gameWordings.value = page.problems;
    return () => {
      gameWordings.value = () => ({});
    };
  }, [page]);

  const tools = (
    <>
      {group ? group.tools : room.value && <PlayerButton room={room.value} />}
      {room.value && <RoomTools room={room.value} />}
      {page?.Tools && <page.Tools room={room.value} />}
      {page && <SoundSwitch />}
    </>
  );
  const standIn = loaded === "failed" ? <Crashed /> : <Waiting />;
  // One frame before and after loading, so that a dialog opened from its bar stays open.
  return (
    <GameContext.Provider value={game}>
      <Frame
        title={titleOf(card)}
        game={card.id}
        lead={group?.lead}
        tools={tools}
        backdrop={page?.Backdrop && <page.Backdrop />}
      >
        {page ? children : standIn}
      </Frame>
    </GameContext.Provider>
  );
}
