import { useState } from "preact/hooks";
import { act } from "../../pages/act";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { isUnderWay, type TableProps } from "./props";
import { StopsPlay } from "./StopsPlay";
import { t } from "./words";

function Abandon({ room }: Pick<TableProps, "room">) {
  const words = t().abandon;
  const [asking, setAsking] = useState(false);
  return (
    <div class="row">
      <Button kind="danger" onClick={() => setAsking(true)}>
        {words.open}
      </Button>
      {asking && (
        <Confirm
          title={words.title}
          yes={words.open}
          danger
          onYes={() => act(room, { type: "abandon" })}
          onClose={() => setAsking(false)}
        >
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
