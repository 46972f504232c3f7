import { useState } from "preact/hooks";
import { deleteRoom } from "../../connection/api";
import type { Room } from "../../connection/room";
import { remembered } from "../../connection/storage";
import { IconButton } from "../../ui/Button";
import { Confirm } from "../../ui/Dialog";
import { crescent } from "./art/icons";
import type { Messages } from "./messages";
import { Rules } from "./Rules";
import { StopsPlay } from "./StopsPlay";
import { t } from "./words";

const theme = remembered<"aurora" | "lantern">("mind/theme", "aurora");
theme.subscribe((name) => {
  document.documentElement.dataset.mindTheme = name;
});

function ThemeSwitch() {
  const other = theme.value === "aurora" ? "lantern" : "aurora";
  const choose = () => {
    theme.value = other;
  };
  return <IconButton icon={crescent} label={t().themes[other]} onClick={choose} />;
}

/** Someone who plays alone need not see a game out: a new room takes this one's place. */
function StartOver({ room }: { room: Room<Messages> }) {
  const words = t().startOver;
  const [asking, setAsking] = useState(false);
  return (
    <>
      <IconButton icon="undo" label={words.open} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={words.title}
          yes={words.open}
          danger
          onYes={() => deleteRoom(room)}
          onClose={() => setAsking(false)}
        >
          <p>{words.text}</p>
          <StopsPlay room={room} />
        </Confirm>
      )}
    </>
  );
}

export function Tools({ room }: { room: Room<Messages> | null }) {
  return (
    <>
      {room?.info.value.solo && room.shared.value.phase !== "lobby" && <StartOver room={room} />}
      <Rules room={room} />
      <ThemeSwitch />
    </>
  );
}
