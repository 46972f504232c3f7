import { joinLink } from "../../pages/join-link";
import type { GroupProps } from "./group";
import { isPrivate } from "./private-address";
import { t } from "./words";

/** Warns a host who may be counting on cards or homework to work at home. */
export function NetworkNote({ room, about }: Pick<GroupProps, "room"> & { about: "cards" | "homework" }) {
  const words = t().network;
  const link = joinLink(room.info.value);
  if (!isPrivate(link)) return null;
  return (
    <details class="callout host-note">
      <summary>
        {words[about]} <u>{words.how}</u>
      </summary>
      <p>{words.why(new URL(link).host)}</p>
      <p>{words.remedy}</p>
    </details>
  );
}
