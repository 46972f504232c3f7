import type { Room } from "../../connection/room";
import { explain } from "../../i18n/problems";
import { Button } from "../../ui/Button";
import { Alert } from "../../ui/Field";
import { useTask } from "../../ui/hooks";
import { useGame } from "../game-context";
import { t } from "./words";

/** An export needs the host's token, which never goes in an address, so a plain link cannot fetch it. */
async function download(room: Room, format: "csv" | "json") {
  const href = URL.createObjectURL(await room.export(format));
  const name = `${room.info.value.game}-${room.code}.${format}`;
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function Results({ room }: { room: Room }) {
  const { exports } = useGame().page;
  const { run, problem } = useTask();
  if (exports.length === 0) return null;
  return (
    <section class="stack">
      <h3>{t().results.title}</h3>
      <div class="row">
        {exports.map((format) => (
          <Button key={format} icon="download" onClick={() => run(() => download(room, format))}>
            {t().results[format]}
          </Button>
        ))}
      </div>
      <Alert>{problem && explain(problem)}</Alert>
    </section>
  );
}
