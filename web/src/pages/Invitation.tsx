import { qrUrl } from "../connection/api";
import type { GameMessages, Room } from "../connection/room";
import { CopyField } from "../ui/CopyField";
import { useLasting } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { ConnectionHelp } from "./host/ConnectionHelp";
import { t } from "./host/words";
import { addressToType, joinCode, joinLink } from "./join-link";

const lonelyAfterMs = 60_000;

interface InvitationProps<M extends GameMessages> {
  room: Room<M>;
  /** Leaves out the link to copy, which is of no use on a projector. */
  bare?: boolean;
}

/** The three ways into a room: its QR code, its address and code, and its link. It scales with its container. */
export function Invitation<M extends GameMessages>({ room, bare }: InvitationProps<M>) {
  const words = t().invitation;
  const info = room.info.value;
  const link = joinLink(info);
  const nobodyCame = room.host.value?.seats.every(({ seat }) => seat === room.you.value.seat) ?? false;
  const lonely = useLasting(nobodyCame, lonelyAfterMs);

  return (
    <div class="invitation">
      <div class="invitation-ways">
        <img class="invitation-qr" src={qrUrl(link)} alt={words.qr(link)} width={200} height={200} />
        <div class="invitation-words">
          <p>
            {words.scan} <strong class="invitation-address">{addressToType(link)}</strong> {words.enter}
          </p>
          <p class="invitation-code" translate={false}>
            {[...joinCode(info)].map((letter, place) => (
              <span key={place}>{letter}</span>
            ))}
          </p>
        </div>
      </div>
      {info.locked && (
        <p class="callout">
          <Icon name="lock" /> {words.locked}
        </p>
      )}
      {!bare && <CopyField label={words.link} value={link} />}
      {lonely && <ConnectionHelp info={info} />}
    </div>
  );
}
