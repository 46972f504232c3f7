import { useLayoutEffect, useState } from "preact/hooks";
import { roomPath } from "../../connection/backend";
import { request, retried } from "../../connection/http";
import { remembered } from "../../connection/storage";
import { remember, tagOf } from "../../connection/visits";
import { games } from "../../games";
import { language, writeDay } from "../../i18n/language";
import { explain } from "../../i18n/problems";
import { GroupLinks } from "../../pages/home/GroupLinks";
import parlour from "../../pages/home/parlour.svg";
import { roomAddress } from "../../pages/host-room";
import { navigate, route } from "../../pages/router";
import { AllGames, NotLoaded } from "../../pages/Trouble";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Field";
import { Frame } from "../../ui/Frame";
import { useLoaded, useTask } from "../../ui/hooks";
import { Notice } from "../../ui/Notice";
import { dateLocale } from "../dates";
import { Hearth, MemberFrame } from "../member/MemberFrame";
import type { Admitted, DeskPage, DeskRoom } from "../routes/messages";
import { t } from "./words";

/** It opens everything on the server, so it goes when the tab closes. */
const deskToken = remembered<string | null>("desk", null, "sessionStorage");

const readPage = (token: string, after?: string) =>
  request<DeskPage>("GET", after ? `desk?after=${encodeURIComponent(after)}` : "desk", { token });

async function openAsHost(desk: string, { code, game }: DeskRoom) {
  const given = await retried(() =>
    request<Admitted>("POST", roomPath(code, "/seats"), { token: desk, json: {} }),
  );
  remember({ ...given, code, game, host: true, solo: false });
  navigate(roomAddress(code), { player: tagOf(given.token) });
}

const ownWords = () => ({ bad_token: t().stale.text, no_room: t().gone });

function Row({ token, room }: { token: string; room: DeskRoom }) {
  const { run, busy, problem } = useTask();
  const card = games.find(({ id }) => id === room.game);
  const kind = card?.name[language.value] ?? t().group;
  const name = room.title ?? kind;
  const day = writeDay(new Intl.DateTimeFormat(dateLocale(), { dateStyle: "medium" }), room.opened_at);
  return (
    <li>
      <img src={card?.art ?? parlour} alt="" width={320} height={200} />
      <div>
        <h2 dir="auto">{name}</h2>
        <p class="soft">{[room.code, room.title && kind, day].filter(Boolean).join(" · ")}</p>
        <Alert>{problem && explain(problem, ownWords())}</Alert>
      </div>
      <Button
        icon="key"
        aria-label={t().openNamed(`${name}, ${room.code}`)}
        busy={busy}
        onClick={() => run(() => openAsHost(token, room))}
      >
        {t().open}
      </Button>
    </li>
  );
}

function Rooms({ token, first }: { token: string; first: DeskPage }) {
  const [{ rooms, next }, setListed] = useState(first);
  const { run, busy, problem } = useTask();
  async function readMore(after: string) {
    const page = await retried(() => readPage(token, after));
    setListed({ rooms: [...rooms, ...page.rooms], next: page.next });
  }
  return (
    <div class="panel stack">
      {rooms.length === 0 && <p class="soft">{t().none}</p>}
      <ul class="host-rows">
        {rooms.map((room) => (
          <Row key={room.code} token={token} room={room} />
        ))}
      </ul>
      <Alert>{problem && explain(problem, ownWords())}</Alert>
      {next && (
        <Button busy={busy} onClick={() => run(() => readMore(next))}>
          {t().more}
        </Button>
      )}
    </div>
  );
}

function Shut({ why }: { why: "closed" | "stale" }) {
  return (
    <Frame title={t().title}>
      <Notice icon="key" {...t()[why]}>
        <AllGames />
      </Notice>
    </Frame>
  );
}

function OpenDesk({ token }: { token: string }) {
  const { value: first, problem } = useLoaded(() => readPage(token), token);
  if (problem?.code === "bad_token") return <Shut why="stale" />;
  if (!first) {
    return (
      <Frame title={t().title}>
        <NotLoaded problem={problem} />
      </Frame>
    );
  }
  function leave() {
    deskToken.value = null;
  }
  return (
    <MemberFrame title={t().title}>
      <Hearth>
        <h1>{t().title}</h1>
        <p>{t().lead}</p>
      </Hearth>
      <div class="shelves host-dense">
        <Rooms token={token} first={first} />
        <div class="home-groups">
          <GroupLinks />
        </div>
        <div class="row">
          <AllGames />
          <Button kind="quiet" icon="lock" onClick={leave}>
            {t().leave}
          </Button>
        </div>
      </div>
    </MemberFrame>
  );
}

/** The page at `desk#desk=TOKEN`. It takes the token out of the address bar. */
export function Desk() {
  const linked = route.value.fragment.get("desk");
  useLayoutEffect(() => {
    if (!linked) return;
    // A header cannot hold every sign that a mangled link may.
    deskToken.value = encodeURI(linked);
    navigate("desk", { replace: true });
  }, [linked]);
  if (linked) return null;
  return deskToken.value ? <OpenDesk key={deskToken.value} token={deskToken.value} /> : <Shut why="closed" />;
}
