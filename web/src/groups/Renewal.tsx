import { roomPath } from "../connection/backend";
import { mayPass, problemOf, request } from "../connection/http";
import { randomKey } from "../connection/random";
import { remembered } from "../connection/storage";
import { groupGame, remember } from "../connection/visits";
import { explain } from "../i18n/problems";
import { roomAddress } from "../pages/host-room";
import { navigate } from "../pages/router";
import { NotLoaded } from "../pages/Trouble";
import { toast } from "../ui/Announcer";
import { Frame } from "../ui/Frame";
import { useLoaded } from "../ui/hooks";
import type { Issued } from "./routes/messages";

interface Asked {
  code: string;
  token: string;
  key: string;
}

/** A new host's link ends the old one, so the request is kept until it is answered, or its host would be locked out. */
export const renewal = remembered<Asked | null>("new-link", null);

export function askForNewLink({ code, token }: Omit<Asked, "key">) {
  renewal.value = { code, token, key: randomKey() };
}

async function renew({ code, token, key }: Asked) {
  try {
    const issued = await request<Issued>("POST", roomPath(code, "/host-link"), { token, json: { key } });
    remember({ code, token: issued.token, game: groupGame, host: true, solo: false, name: null });
    navigate(`${roomAddress(code)}?tab=link`, { replace: true });
  } catch (error) {
    const problem = problemOf(error);
    if (mayPass(problem)) throw error;
    toast(explain(problem));
  }
  renewal.value = null;
}

/** Stands in for the group's page while the new link is on its way. */
export function Renewal({ asked }: { asked: Asked }) {
  const { problem } = useLoaded(() => renew(asked), asked.key);
  return (
    <Frame>
      <NotLoaded problem={problem} />
    </Frame>
  );
}
