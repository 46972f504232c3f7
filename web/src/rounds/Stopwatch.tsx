import { useEffect } from "preact/hooks";
import { announce } from "../ui/Announcer";
import type { RoundClock } from "./clock";
import { sounds } from "./sounds";
import { t } from "./words";

const hurryFrom = 5;
// A screen reader hears the clock at these moments only.
const spokenAt = [60, 10];

function face({ secondsLeft, seconds }: RoundClock): string {
  if (secondsLeft === null) return "∞";
  if (seconds < 100) return String(secondsLeft);
  return `${Math.floor(secondsLeft / 60)}:${String(secondsLeft % 60).padStart(2, "0")}`;
}

function mark({ secondsLeft, seconds }: RoundClock) {
  if (secondsLeft === null || secondsLeft === seconds) return;
  if (spokenAt.includes(secondsLeft)) announce(t().secondsLeft(secondsLeft));
  if (secondsLeft === 0) sounds.bell();
  else if (secondsLeft <= hurryFrom) sounds.tick();
}

/** A ring that empties as `gone` goes from 0 to 1. */
export function Dial({ gone, knobs }: { gone: number; knobs?: boolean }) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden="true">
      {knobs && <path class="drill-stopwatch-knobs" d="M41 2h18v8H41zM79 13l9 9-6 6-9-9z" />}
      <circle class="drill-stopwatch-case" cx="50" cy="54" r="43" />
      <circle class="drill-stopwatch-ring" cx="50" cy="54" r="36" pathLength="1" stroke-dashoffset={-gone} />
    </svg>
  );
}

export function Stopwatch({ clock }: { clock: RoundClock }) {
  const { secondsLeft, seconds } = clock;
  useEffect(() => mark(clock), [secondsLeft]);
  const shown = face(clock);
  const gone = secondsLeft === null ? 0 : 1 - secondsLeft / seconds;
  return (
    <div class="drill-gauge drill-stopwatch" data-hurry={secondsLeft !== null && secondsLeft <= hurryFrom}>
      <Dial gone={gone} knobs />
      <span>{secondsLeft === null ? t().duration(0) : t().timeLeft}</span>
      <strong role="timer" data-long={shown.length > 2} aria-hidden={secondsLeft === null}>
        {shown}
      </strong>
    </div>
  );
}
