import type { ComponentType } from "preact";
import { groupGame } from "../../connection/visits";
import { OfflineBanner } from "../../pages/OfflineBanner";
import { route } from "../../pages/router";
import { Frame } from "../../ui/Frame";
import { Icon } from "../../ui/Icon";
import { type GroupProps, type Tab, tabAddress, tabs } from "./group";
import { Homework } from "./homework/Homework";
import { icons } from "./icons";
import { Lists } from "./lists/Lists";
import { Cards } from "./members/Cards";
import { Members } from "./members/Members";
import { Playing } from "./Playing";
import { ReportsTab } from "./ReportsTab";
import { KeepLink } from "./settings/HostLink";
import { Settings } from "./settings/Settings";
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

/** The group's plain address shows the game that is being played. A tab leaves it running out of sight. */
export function HostScreen(props: GroupProps) {
  const { activity } = props.shared;
  const tab = askedTab();
  if (activity && !tab) return <Playing {...props} activity={activity} />;
  return <Pages {...props} tab={tab ?? "today"} />;
}
