import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { groupGame } from "../../connection/visits";
import { OfflineBanner } from "../../pages/OfflineBanner";
import { route } from "../../pages/router";
import { Button, LinkButton } from "../../ui/Button";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { GroupRoom } from "../GroupRoom";
import { type GroupProps, type Tab, tabAddress, tabs, wordsFor } from "./group";
import { Homework } from "./homework/Homework";
import { icons } from "./icons";
import { Lists } from "./lists/Lists";
import { Cards } from "./members/Cards";
import { Members } from "./members/Members";
import { ReportsTab } from "./ReportsTab";
import { KeepLink } from "./settings/HostLink";
import { Settings } from "./settings/Settings";
import { Gather } from "./today/Gather";
import { NextGame } from "./today/NextGame";
import { ShowNames } from "./today/ShowNames";
import { Today } from "./today/Today";
import { t } from "./words";

const pages: Record<Tab, ComponentType<GroupProps>> = {
  today: Today,
  members: Members,
  cards: Cards,
  lists: Lists,
  homework: Homework,
  reports: ReportsTab,
  settings: Settings,
  link: KeepLink,
};

function askedTab(): Tab | undefined {
  return (Object.keys(pages) as Tab[]).find((tab) => tab === route.value.query.get("tab"));
}

function Tabs({ code, current }: { code: string; current: Tab }) {
  const marked = current === "cards" ? "members" : current;
  return (
    <nav class="host-tabs" aria-label={t().sections}>
      {tabs.map((tab) => (
        <a key={tab} href={tabAddress(code, tab)} aria-current={tab === marked ? "page" : undefined}>
          <Icon name={icons[tab]} />
          {t().tabs[tab]}
        </a>
      ))}
    </nav>
  );
}

function Pages({ tab, ...props }: GroupProps & { tab: Tab }) {
  const { room, shared } = props;
  const Page = pages[tab];
  const code = (
    <p class="host-code">
      {t().code} <strong translate={false}>{room.code}</strong>
    </p>
  );
  return (
    <Frame class="home host-frame" game={groupGame} title={shared.title} tools={code}>
      <OfflineBanner online={room.online.value} />
      <div class="host-head">
        <div>
          <h1 dir="auto">{shared.title}</h1>
          <Tabs code={room.code} current={tab} />
        </div>
      </div>
      <div class="host-page">
        <Page {...props} />
      </div>
    </Frame>
  );
}

function Playing({ game, code, ...props }: GroupProps & { game: string; code: string }) {
  const { room, shared } = props;
  const [isChoosing, setChoosing] = useState(false);
  const lead = (
    <LinkButton class="room-button host-lead" icon="back" href={tabAddress(room.code, "today")}>
      <span class="bar-label">{wordsFor(shared).mine}</span>
    </LinkButton>
  );
  const tools = (
    <>
      <Button class="room-button" icon={icons.games} onClick={() => setChoosing(true)}>
        <span class="bar-label">{t().today.nextGame}</span>
      </Button>
      <Gather room={room} inBar />
    </>
  );
  return (
    <>
      <GroupRoom
        group={room}
        game={game}
        code={code}
        lead={lead}
        tools={tools}
        controls={shared.has_register && <ShowNames {...props} />}
      />
      {isChoosing && <NextGame {...props} onClose={() => setChoosing(false)} />}
    </>
  );
}

/** The group's plain address shows the game that is being played. A tab leaves it running out of sight. */
export function HostScreen(props: GroupProps) {
  const { activity } = props.shared;
  const code = activity?.codes[0];
  const tab = askedTab();
  if (activity && code && !tab) return <Playing {...props} game={activity.game} code={code} />;
  return <Pages {...props} tab={tab ?? "today"} />;
}
