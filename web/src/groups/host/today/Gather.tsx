import { useState } from "preact/hooks";
import { insist } from "../../../pages/act";
import { Button } from "../../../ui/Button";
import { Confirm } from "../../../ui/Dialog";
import type { GroupProps } from "../group";
import { t } from "../words";

/** It asks first, because a game that has been left cannot be taken up again. */
export function Gather({ room, inBar }: Pick<GroupProps, "room"> & { inBar?: boolean }) {
  const words = t().gather;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button class={inBar ? "room-button" : undefined} icon="door" onClick={() => setAsking(true)}>
        <span class={inBar ? "bar-label" : undefined}>{words.open}</span>
      </Button>
      {asking && (
        <Confirm
          title={words.title}
          yes={words.yes}
          no={words.no}
          onYes={() => insist(room, { type: "gather" })}
          onClose={() => setAsking(false)}
        >
          <p>{words.text}</p>
        </Confirm>
      )}
    </>
  );
}
