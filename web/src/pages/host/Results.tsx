import type { ExportFormat, Room } from "../../connection/room";
import { formatList } from "../../i18n/language";
import { useGame } from "../game-context";
import { Download } from "./Download";
import { t } from "./words";

/** The game's formats, the best first: Excel in many countries opens a CSV file as one column. */
function useFormats(): ExportFormat[] {
  const { exports } = useGame().page;
  return exports.includes("csv") ? ["xlsx", ...exports] : exports;
}

function RoomDownload({ room, format, label }: { room: Room; format: ExportFormat; label: string }) {
  const name = `${room.info.value.game}-${room.code}.${format}`;
  return <Download label={label} name={name} load={() => room.export(format)} />;
}

/** Warns a host who is about to remove a player. */
export function RemovalWarning({ room }: { room: Room }) {
  const [format] = useFormats();
  if (useGame().page.exportsRemovedPlayers || !format) return null;
  return (
    <>
      <p class="field-hint">{t().results.removalWarning}</p>
      <RoomDownload room={room} format={format} label={t().results.downloadFirst} />
    </>
  );
}

export function Results({ room }: { room: Room }) {
  const words = t().results;
  const formats = useFormats();
  const { exportsRemovedPlayers } = useGame().page;
  const removed = room.host.value?.seats.filter((row) => row.removed).map(({ name }) => name) ?? [];
  if (formats.length === 0) return null;
  return (
    <section class="stack">
      <h3>{words.title}</h3>
      {removed.length > 0 && !exportsRemovedPlayers && (
        <p class="callout">{words.leftOut(formatList(removed))}</p>
      )}
      <div class="row">
        {formats.map((format) => (
          <RoomDownload key={format} room={room} format={format} label={words[format]} />
        ))}
      </div>
    </section>
  );
}
