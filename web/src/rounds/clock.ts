import { useEffect, useState } from "preact/hooks";
import type { Round } from "./drill";

interface Clock {
  now(): number;
}

// The page's idea of the server's clock gets better as it goes, so it is read again this often.
const longestWaitMs = 250;

/** Whole seconds until a time on the server's clock, rounded up. The component is drawn again as each goes by. */
function useSecondsUntil(clock: Clock, time: number | null): number | null {
  const read = () => (time === null ? null : Math.max(0, Math.ceil((time - clock.now()) / 1000)));
  const [, setShown] = useState(read);
  useEffect(() => {
    if (time === null) return;
    let timer: ReturnType<typeof setTimeout>;
    const tick = () => {
      setShown(read());
      const leftMs = time - clock.now();
      timer = setTimeout(tick, leftMs > 0 ? Math.min(leftMs % 1000, longestWaitMs) : longestWaitMs);
    };
    tick();
    return () => clearTimeout(timer);
  }, [time]);
  return read();
}

export interface RoundClock {
  /** 3, 2, 1, then 0 for the rest of the round. */
  countdown: number;
  /** `null` when the round has no clock. */
  secondsLeft: number | null;
  seconds: number;
}

export function useRoundClock(clock: Clock, round: Round): RoundClock {
  const countdown = useSecondsUntil(clock, round.phase === "countdown" ? round.starts_at : null) ?? 0;
  const untilBell = useSecondsUntil(clock, round.ends_at);
  const seconds = round.setting?.seconds ?? 0;
  return {
    countdown: Math.min(countdown, 3),
    secondsLeft: untilBell === null ? null : Math.min(untilBell, seconds),
    seconds,
  };
}
