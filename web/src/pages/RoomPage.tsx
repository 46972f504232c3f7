import { useLayoutEffect, useState } from "preact/hooks";
import { lookUpRoom, tidyCode } from "../connection/api";
import { groupGame, visits } from "../connection/visits";
import { games } from "../games";
import { Frame } from "../ui/Frame";
import { useLoaded } from "../ui/hooks";
import { GameFrame } from "./GameFrame";
import { GroupPages } from "./GroupPages";
import { roomAddress } from "./host-room";
import { RoomScreen } from "./RoomScreen";
import { navigate, route } from "./router";
import { TokenLink, tokenIn } from "./TokenLink";
import { NotLoaded } from "./Trouble";

/** A group's rooms are reached through the group, so their codes lead there. */
async function lookUpOrGoToGroup(code: string) {
  const facts = await lookUpRoom(code);
  if (!facts.group) return facts;
  navigate(roomAddress(facts.group), { replace: true });
}

/** Finds out which game a room holds: from this browser's memory if it can, or else from the server. */
function KnownRoom({ code }: { code: string }) {
  const [visited] = useState(() => visits.peek().find((visit) => visit.code === code)?.game);
  const { value: facts, problem } = useLoaded(
    async () => (visited ? undefined : lookUpOrGoToGroup(code)),
    code,
  );
  const game = visited ?? facts?.game;
  if (game === groupGame) return <GroupPages show={({ GroupPage }) => <GroupPage code={code} />} />;
  const card = games.find(({ id }) => id === game);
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
  const inAddress = tokenIn(route.value.fragment);
  const [linked, setLinked] = useState(inAddress);

  // The address bar may be on a projector, so it shows the proper code and never a token.
  useLayoutEffect(() => {
    if (inAddress) setLinked(inAddress);
    if (inAddress || typed !== code) navigate(roomAddress(code), { replace: true });
  }, [inAddress?.token, typed]);

  if (!linked) return <KnownRoom key={code} code={code} />;
  return (
    <Frame>
      <TokenLink code={code} {...linked} onDone={() => setLinked(null)} />
    </Frame>
  );
}
