import { useLayoutEffect, useState } from "preact/hooks";
import { lookUpRoom, roomPath, tidyCode } from "../connection/api";
import { request } from "../connection/http";
import type { View } from "../connection/link";
import { remember, visits } from "../connection/visits";
import { games } from "../games";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { Frame } from "../ui/Frame";
import { useLoaded } from "../ui/hooks";
import { Notice } from "../ui/Notice";
import { GameFrame } from "./GameFrame";
import { roomAddress } from "./host-room";
import { playAs } from "./players/current";
import { RoomScreen } from "./RoomScreen";
import { navigate, route } from "./router";
import { NotLoaded } from "./Trouble";

/** Tries a host link's token before keeping it, so that a broken link cannot replace a good token. */
function HostLink({ code, token, onDone }: { code: string; token: string; onDone(): void }) {
  const { problem } = useLoaded(async () => {
    const { room, you } = await request<View>("GET", roomPath(code, "/view"), { token: encodeURI(token) });
    remember({ code, token, game: room.game, solo: room.solo, ...you });
    playAs(token);
    onDone();
  }, token);

  if (problem?.code !== "bad_token") return <NotLoaded problem={problem} code={code} />;
  return (
    <Notice icon="key" title={t().trouble.badLinkTitle} text={t().trouble.badLink}>
      <Button kind="primary" onClick={onDone}>
        {t().trouble.joinAsPlayer}
      </Button>
    </Notice>
  );
}

/** Finds out which game a room holds: from this browser's memory if it can, or else from the server. */
function KnownRoom({ code }: { code: string }) {
  const [visited] = useState(() => visits.peek().find((visit) => visit.code === code)?.game);
  const { value: facts, problem } = useLoaded(async () => (visited ? undefined : lookUpRoom(code)), code);
  const card = games.find(({ id }) => id === (visited ?? facts?.game));
  if (!card) {
    return (
      <Frame>
        <NotLoaded problem={problem} code={code} />
      </Frame>
    );
  }
  return (
    <GameFrame card={card}>
      <RoomScreen code={code} facts={facts} />
    </GameFrame>
  );
}

/** The page at `r/CODE`. */
export function RoomPage({ typed }: { typed: string }) {
  const code = tidyCode(typed.replace(/%20/g, ""));
  const linked = route.value.fragment.get("host");
  const [hostToken, setHostToken] = useState(linked);

  // The address bar may be on a projector, so it shows the proper code and never a token.
  useLayoutEffect(() => {
    if (linked) setHostToken(linked);
    if (linked || typed !== code) navigate(roomAddress(code), { replace: true });
  }, [linked, typed]);

  if (!hostToken) return <KnownRoom key={code} code={code} />;
  return (
    <Frame>
      <HostLink code={code} token={hostToken} onDone={() => setHostToken(null)} />
    </Frame>
  );
}
