import { roomPath } from "../connection/backend";
import { request } from "../connection/http";
import type { View } from "../connection/link";
import { remember } from "../connection/visits";
import { t } from "../i18n/words";
import { Button } from "../ui/Button";
import { useLoaded } from "../ui/hooks";
import { Notice } from "../ui/Notice";
import { playAs } from "./players/current";
import { NotLoaded } from "./Trouble";

const kinds = ["host", "member"] as const;

/** The token in a host's link, or in the link on a member's card. */
export interface LinkedToken {
  kind: (typeof kinds)[number];
  token: string;
}

export function tokenIn(fragment: URLSearchParams): LinkedToken | null {
  const kind = kinds.find((name) => fragment.get(name));
  return kind ? { kind, token: fragment.get(kind) ?? "" } : null;
}

/** Tries a link's token before keeping it, so that a broken link cannot replace a good token. */
export function TokenLink({ code, kind, token, onDone }: LinkedToken & { code: string; onDone(): void }) {
  const { problem } = useLoaded(async () => {
    const { room, you } = await request<View>("GET", roomPath(code, "/view"), { token: encodeURI(token) });
    remember({ code, token, game: room.game, solo: room.solo, ...you });
    playAs(token);
    onDone();
  }, token);

  if (problem?.code !== "bad_token" && problem?.code !== "removed")
    return <NotLoaded problem={problem} code={code} />;
  const { title, text, wayOn } = t().badLink[kind];
  return (
    <Notice icon="key" title={title} text={problem.code === "removed" ? t().problems.removed : text}>
      <Button kind="primary" onClick={onDone}>
        {wayOn}
      </Button>
    </Notice>
  );
}
