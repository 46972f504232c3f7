import type { ExportFormat, Room } from "../../connection/room";
import { formatList } from "../../i18n/language";
import { explain } from "../../i18n/problems";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { useGame } from "../game-context";
import { t } from "./words";

/** An export needs the host's token, which never goes in an address, so a plain link cannot fetch it. */
async function download(room: Room, format: ExportFormat) {
  const href = URL.createObjectURL(await room.export(format));
  const name = `${room.info.value.game}-${room.code}.${format}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The game's formats, the best first: Excel in many countries opens a CSV file as one column. */
function useFormats(): ExportFormat[] {
  const { exports } = useGame().page;
  return exports.includes("csv") ? ["xlsx", ...exports] : exports;
}

function Download({ room, format, label }: { room: Room; format: ExportFormat; label: string }) {
  const { run, busy, problem } = useTask();
  return (
    <>
      <Button icon="download" busy={busy} onClick={() => run(() => download(room, format))}>
        {label}
      </Button>
      {problem && <Alert>{explain(problem, { unavailable: t().results.failed })}</Alert>}
    </>
  );
}

/** Warns a host who is about to remove a player. */
export function RemovalWarning({ room }: { room: Room }) {
  const [format] = useFormats();
  if (useGame().page.exportsRemovedPlayers || !format) return null;
  return (
    <>
      <p class="field-hint">{t().results.removalWarning}</p>
      <Download room={room} format={format} label={t().results.downloadFirst} />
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
          <Download key={format} room={room} format={format} label={words[format]} />
        ))}
      </div>
    </section>
  );
}
