import type { HostProps } from "../../games/game";
import { Invitation } from "../../pages/Invitation";
import { Frame } from "../../ui/Frame";
import { GroupRoom } from "../GroupRoom";
import type { Messages } from "../messages";

export function HostScreen({ room, shared }: HostProps<Messages>) {
  const code = shared.activity?.codes[0];
  if (shared.activity && code) return <GroupRoom group={room} game={shared.activity.game} code={code} />;
  return (
    <Frame title={shared.title}>
      <div class="column stack">
        <h1>{shared.title}</h1>
        <Invitation room={room} />
      </div>
    </Frame>
  );
}
