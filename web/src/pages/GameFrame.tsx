import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Room } from "../connection/room";
import type { GameCard, GamePage } from "../games/game";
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

function LoadedFrame({ card, page, group, children }: GameFrameProps & { page: GamePage }) {
  const room = useSignal<Room | null>(null);
  const game = useMemo(() => ({ card, page, room, group }), [card, page, group]);
  useEffect(() => {
    gameWordings.value = page.problems;
    return () => {
      gameWordings.value = () => ({});
    };
  }, [page]);

  const tools = (
    <>
      {group ? group.tools : room.value && <PlayerButton room={room.value} />}
      {room.value && <RoomTools room={room.value} />}
      {page.Tools && <page.Tools room={room.value} />}
      <SoundSwitch />
    </>
  );
  return (
    <GameContext.Provider value={game}>
      <Frame
        title={titleOf(card)}
        game={card.id}
        lead={group?.lead}
        tools={tools}
        backdrop={page.Backdrop && <page.Backdrop />}
      >
        {children}
      </Frame>
    </GameContext.Provider>
  );
}

/** Loads a game, then shows its children in that game's colours. Give it the game's id as its key. */
export function GameFrame({ card, group, children }: GameFrameProps) {
  const loaded = usePage(card.id, card.load);
  if (typeof loaded === "object") {
    return (
      <LoadedFrame card={card} page={loaded.page} group={group}>
        {children}
      </LoadedFrame>
    );
  }
  return (
    <Frame title={titleOf(card)} game={card.id} lead={group?.lead} tools={group?.tools}>
      {loaded === "failed" ? <Crashed /> : <Waiting />}
    </Frame>
  );
}
