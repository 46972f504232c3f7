import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Room } from "../connection/room";
import type { GameCard, GamePage } from "../games/game";
import { language } from "../i18n/language";
import { gameWordings } from "../i18n/problems";
import { Frame, SoundSwitch } from "../ui/Frame";
import { Waiting } from "../ui/Notice";
import { GameContext } from "./game-context";
import { RoomTools } from "./host/RoomTools";
import { PlayerButton } from "./players/PlayerButton";
import { route } from "./router";
import { Crashed } from "./Trouble";

const titleOf = (card: GameCard) => card.titles?.[route.value.path] ?? card.name[language.value];

/** The build lists in each page's head the style sheets that the page has not linked itself. */
function loadStyles(game: string): Promise<unknown> {
  const listed = document.querySelector<HTMLMetaElement>(`meta[name="styles-${game}"]`);
  if (!listed) return Promise.resolve();
  return new Promise((onload, onerror) => {
    const link = { rel: "stylesheet", href: listed.content, onload, onerror };
    listed.replaceWith(Object.assign(document.createElement("link"), link));
  });
}

function usePage(card: GameCard): GamePage | "loading" | "failed" {
  const [page, setPage] = useState<GamePage | "loading" | "failed">("loading");
  useLayoutEffect(() => {
    Promise.all([card.load(), loadStyles(card.id)]).then(
      ([loaded]) => setPage(loaded.page),
      () => setPage("failed"),
    );
  }, [card]);
  return page;
}

interface GameFrameProps {
  card: GameCard;
  children: ComponentChildren;
}

function LoadedFrame({ card, page, children }: GameFrameProps & { page: GamePage }) {
  const room = useSignal<Room | null>(null);
  const game = useMemo(() => ({ card, page, room }), [card, page]);
  useEffect(() => {
    gameWordings.value = page.problems;
    return () => {
      gameWordings.value = () => ({});
    };
  }, [page]);

  const tools = (
    <>
      {room.value && <PlayerButton room={room.value} />}
      {room.value && <RoomTools room={room.value} />}
      {page.Tools && <page.Tools room={room.value} />}
      <SoundSwitch />
    </>
  );
  return (
    <GameContext.Provider value={game}>
      <Frame title={titleOf(card)} game={card.id} tools={tools} backdrop={page.Backdrop && <page.Backdrop />}>
        {children}
      </Frame>
    </GameContext.Provider>
  );
}

/** Loads a game, then shows its children in that game's colours. Give it the game's id as its key. */
export function GameFrame({ card, children }: GameFrameProps) {
  const page = usePage(card);
  if (typeof page === "object") {
    return (
      <LoadedFrame card={card} page={page}>
        {children}
      </LoadedFrame>
    );
  }
  return (
    <Frame title={titleOf(card)} game={card.id}>
      {page === "failed" ? <Crashed /> : <Waiting />}
    </Frame>
  );
}
