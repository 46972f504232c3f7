import { useState } from "preact/hooks";
import { GameFrame } from "../../pages/GameFrame";
import { roomAddress } from "../../pages/host-room";
import { route } from "../../pages/router";
import { Button, LinkButton } from "../../ui/Button";
import { GroupRoom } from "../GroupRoom";
import type { Activity } from "../messages";
import { type GroupProps, tabAddress, wordsFor } from "./group";
import { icons } from "./icons";
import { cardOf } from "./plans";
import { AllTables } from "./tables/AllTables";
import { Shuffle } from "./tables/Shuffle";
import { t as tableWords } from "./tables/words";
import { Gather } from "./today/Gather";
import { NextGame } from "./today/NextGame";
import { ShowNames } from "./today/ShowNames";
import { t } from "./words";

function Back({ href, label }: { href: string; label: string }) {
  return (
    <LinkButton class="room-button host-lead" icon="back" href={href}>
      <span class="bar-label">{label}</span>
    </LinkButton>
  );
}

/** The projector: the activity's one room, all of its tables, or the table that the host has opened. */
export function Playing({ activity, ...props }: GroupProps & { activity: Activity }) {
  const { room, shared } = props;
  const { game, codes, tables } = activity;
  const [first = ""] = codes;
  const [isChoosing, setChoosing] = useState(false);
  const lead = <Back href={tabAddress(room.code, "today")} label={wordsFor(shared).mine} />;
  const tools = (
    <>
      <Button class="room-button" icon={icons.games} onClick={() => setChoosing(true)}>
        <span class="bar-label">{t().today.nextGame}</span>
      </Button>
      <Gather room={room} inBar />
    </>
  );

  const controls = shared.has_register && <ShowNames {...props} />;

  function screen() {
    const card = cardOf(game);
    if (codes.length === 1 || !card) {
      const shuffle = tables && card && <Shuffle room={room} card={card} codes={codes} inBar />;
      return (
        <GroupRoom
          group={room}
          controls={controls}
          game={game}
          code={first}
          lead={lead}
          tools={
            <>
              {shuffle}
              {tools}
            </>
          }
        />
      );
    }
    const opened = route.value.query.get("table") ?? "";
    if (codes.includes(opened)) {
      const back = <Back href={roomAddress(room.code)} label={tableWords().all} />;
      return (
        <GroupRoom
          group={room}
          controls={controls}
          game={game}
          code={opened}
          table={codes.indexOf(opened) + 1}
          lead={back}
          tools={tools}
        />
      );
    }
    return (
      <GameFrame key={game} card={card} group={{ lead, tools, controls }}>
        <AllTables key={first} {...props} activity={activity} />
      </GameFrame>
    );
  }

  return (
    <>
      {screen()}
      {isChoosing && <NextGame {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}
