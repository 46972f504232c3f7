import { Icon } from "../../ui/Icon";
import type { SharedView } from "./messages";
import { t } from "./words";

export type KeyState = "free" | "asleep" | "sent" | "hit" | "miss";

/** How many keys go in a row, at least and at most, and the rows to aim for, on each shape of screen. */
const shapes = {
  tall: { fewest: 7, most: 10, rows: 4 },
  short: { fewest: 9, most: 10, rows: 3 },
  wide: { fewest: 9, most: 14, rows: 3 },
  flat: { fewest: 13, most: 14, rows: 2 },
};

/** The columns and rows for so many keys. layout.css picks those that suit the screen. */
export function keyGrids(count: number): Record<string, number> {
  const variables = Object.entries(shapes).flatMap(([shape, { fewest, most, rows }]) => {
    const columns = Math.max(fewest, Math.ceil(count / Math.max(rows, Math.ceil(count / most))));
    return [
      [`--${shape}-columns`, columns],
      [`--${shape}-rows`, Math.max(1, Math.ceil(count / columns))],
    ];
  });
  return Object.fromEntries(variables);
}

/** A space has no picture of its own, and a mark needs something to stand on. */
export const keyFace = (key: string) => (key === " " ? "␣" : key.replace(/^\p{M}/u, "◌$&"));

function spokenName(key: string, state: KeyState) {
  if (state === "hit" || state === "miss") return t()[`${state}Key`](key);
  return key === " " ? t().spelling.space : undefined;
}

interface KeysProps {
  shared: SharedView;
  stateOf(key: string): KeyState;
  onPress(key: string): void;
}

/** The keys that the server has sent. */
export function Keys({ shared, stateOf, onPress }: KeysProps) {
  return (
    <fieldset
      class="rose-keyboard"
      aria-label={t().keyboard}
      translate={false}
      dir={shared.right_to_left ? "rtl" : "ltr"}
    >
      {shared.alphabet.map((key) => {
        const state = stateOf(key);
        return (
          // A key that became `disabled` would drop the focus.
          <button
            type="button"
            class="rose-key"
            key={key}
            data-state={state}
            aria-disabled={state !== "free"}
            aria-label={spokenName(key, state)}
            onClick={() => state === "free" && onPress(key)}
          >
            <span lang={shared.language ?? undefined}>{keyFace(key)}</span>
            {(state === "hit" || state === "miss") && <Icon name={state === "hit" ? "check" : "close"} />}
          </button>
        );
      })}
    </fieldset>
  );
}
