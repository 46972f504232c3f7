import { backend } from "../connection/backend";
import type { Problem } from "../connection/messages";
import { explain } from "../i18n/problems";
import { t } from "../i18n/words";
import { Button, LinkButton } from "../ui/Button";
import { Notice, Waiting } from "../ui/Notice";
import { CodeForm } from "./CodeForm";

export function AllGames() {
  return (
    <LinkButton kind="quiet" icon="back" href="./">
      {t().allGames}
    </LinkButton>
  );
}

/** A dead end, with the two ways out of it. */
export function Lost({ icon, title, text }: { icon: "search" | "door"; title: string; text: string }) {
  return (
    <Notice icon={icon} title={title} text={text}>
      {backend.isShared && <CodeForm />}
      <AllGames />
    </Notice>
  );
}

export function Unreachable() {
  return <Notice icon="offline" title={t().trouble.offlineTitle} text={t().trouble.offline} />;
}

export function Crashed({ text }: { text?: string }) {
  return (
    <Notice icon="alert" title={t().trouble.failedTitle} text={text ?? t().trouble.crashed}>
      <Button kind="primary" onClick={() => location.reload()}>
        {t().trouble.reload}
      </Button>
      <AllGames />
    </Notice>
  );
}

/** What shows in place of a screen that has not loaded. */
export function NotLoaded({ problem, code = "" }: { problem?: Problem; code?: string }) {
  const words = t().trouble;
  if (!problem) return <Waiting />;
  if (problem.code === "offline") return <Unreachable />;
  if (problem.code === "no_room")
    return <Lost icon="search" title={words.noRoomTitle} text={words.noRoom(code)} />;
  return <Crashed text={explain(problem)} />;
}
