import { useErrorBoundary } from "preact/hooks";
import { backend } from "../connection/backend";
import { passwordQuestion } from "../connection/password";
import { games } from "../games";
import { t } from "../i18n/words";
import { Announcer } from "../ui/Announcer";
import { Frame } from "../ui/Frame";
import { GameFrame } from "./GameFrame";
import { GroupPages } from "./GroupPages";
import { useGame } from "./game-context";
import { Home } from "./home/Home";
import { PasswordDialog } from "./PasswordDialog";
import { PasswordFirst } from "./PasswordFirst";
import { Privacy } from "./privacy/Privacy";
import { RoomPage } from "./RoomPage";
import { route } from "./router";
import { Crashed, Lost } from "./Trouble";

function Entry({ path }: { path: string }) {
  const { page } = useGame();
  const entry = <page.Entry path={path} />;
  return route.value.query.has("host") ? <PasswordFirst>{entry}</PasswordFirst> : entry;
}

function NoPage() {
  return (
    <Frame title={t().trouble.noPageTitle}>
      <Lost icon="search" title={t().trouble.noPageTitle} text={t().trouble.noPage} />
    </Frame>
  );
}

const needsOthers = (path: string) =>
  ["class", "party", "desk"].includes(path) || route.value.query.has("host");

function Page({ path }: { path: string }) {
  if (!backend.isShared && needsOthers(path)) return <NoPage />;
  if (path === "") return <Home />;
  if (path === "privacy") return <Privacy />;
  if (path === "class" || path === "party")
    return <GroupPages show={({ StartPage }) => <StartPage kind={path} />} />;
  if (path === "desk") return <GroupPages show={({ Desk }) => <Desk />} />;
  if (/^r\/[^/]+$/.test(path)) return <RoomPage typed={path.slice(2)} />;
  const card = games.find(({ paths }) => paths.includes(path));
  if (card) {
    return (
      <GameFrame key={card.id} card={card}>
        <Entry path={path} />
      </GameFrame>
    );
  }
  return <NoPage />;
}

/** A fault in one screen leaves a way out rather than a blank page. */
function Guarded({ path }: { path: string }) {
  const [fault] = useErrorBoundary((error) => window.reportError?.(error));
  if (!fault) return <Page path={path} />;
  return (
    <Frame>
      <Crashed />
    </Frame>
  );
}

export function App() {
  const { path } = route.value;
  return (
    <>
      <Announcer />
      <Guarded key={path.split("/")[0]} path={path} />
      {passwordQuestion.value && <PasswordDialog {...passwordQuestion.value} />}
    </>
  );
}
