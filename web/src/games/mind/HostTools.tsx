import { useRef, useState } from "preact/hooks";
import { act } from "../../pages/act";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { isUnderWay, type TableProps } from "./props";
import { StopsPlay } from "./StopsPlay";
import { t } from "./words";

function Abandon({ room }: Pick<TableProps, "room">) {
  const words = t().abandon;
  const [asking, setAsking] = useState(false);
  const row = useRef<HTMLDivElement>(null);

  async function abandon() {
    // This row is gone by the time the game has ended.
    const controls = row.current?.closest("dialog");
    if (await act(room, { type: "abandon" })) controls?.close();
  }

  return (
    <div class="row" ref={row}>
      <Button kind="danger" onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      {asking && (
        <Confirm title={words.title} yes={words.open} danger onYes={abandon} onClose={() => setAsking(false)}>
          <p>{words.text}</p>
        </Confirm>
      )}
    </div>
  );
}

export function HostTools({ room, shared }: TableProps) {
  return (
    <>
      <h3>{t().abandon.heading}</h3>
      {isUnderWay(shared) ? <Abandon room={room} /> : <p class="soft">{t().abandon.none}</p>}
      <StopsPlay room={room} />
    </>
  );
}
