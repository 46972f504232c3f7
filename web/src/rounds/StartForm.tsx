import type { ComponentChildren } from "preact";
import type { Room } from "../connection/room";
import { insist } from "../pages/act";
import { Button } from "../ui/Button";
import { useTask } from "../ui/hooks";
import { Icon } from "../ui/Icon";
import { Select } from "../ui/Select";
import type { Best, RoundViews, Timed } from "./drill";
import { icons } from "./icons";
import { t } from "./words";

const times = [15, 30, 45, 60, 90, 120, 180, 300, 600, 0];

export function TimeChoice(props: { value: number; onChange(seconds: number): void }) {
  return <Select label={t().time} options={times} name={t().duration} {...props} />;
}

/** Starts a round, and keeps the server's reason if it will not. */
export function useStart<M extends RoundViews>(room: Room<M>) {
  const { run, busy, problem, setProblem } = useTask();
  const start = (command: M["command"]) => run(() => insist(room, command));
  return { start, busy, problem, setProblem };
}

const spelt = (setting: Timed) => JSON.stringify(setting, Object.keys(setting).sort());

function BestLine({ bests, setting }: { bests: Best[]; setting: Timed }) {
  const wanted = spelt(setting);
  const best = bests.find((kept) => spelt(kept.setting) === wanted);
  return (
    <p class="drill-best" data-set={best !== undefined}>
      <Icon name={icons.trophy} /> {best ? t().yourBest(best.score) : t().noBest}
    </p>
  );
}

interface StartFormProps {
  /** The player's own; a host without a seat has none. */
  bests?: Best[];
  setting: Timed;
  /** The word on the button. */
  go: string;
  busy: boolean;
  onStart(): void;
  children: ComponentChildren;
}

export function StartForm({ bests, setting, go, busy, onStart, children }: StartFormProps) {
  const submit = (event: Event) => {
    event.preventDefault();
    onStart();
  };
  return (
    <form class="drill-form" noValidate onSubmit={submit}>
      {children}
      {bests && <BestLine bests={bests} setting={setting} />}
      <Button type="submit" kind="primary" class="drill-go" icon="play" busy={busy}>
        {go}
      </Button>
    </form>
  );
}
