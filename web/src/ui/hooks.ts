import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { mayPass, problemOf } from "../connection/http";
import type { Problem } from "../connection/messages";

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");
export const reducedMotion = signal(motionQuery.matches);
motionQuery.addEventListener("change", ({ matches }) => {
  reducedMotion.value = matches;
});

/** The time on a room's clock. The component is drawn again every `everyMs`. */
export function useNow(clock: { now(): number }, everyMs = 250): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return clock.now();
}

/** True once `condition` has held for `ms` on end. */
export function useLasting(condition: boolean, ms: number): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    if (!condition) return;
    const timer = setTimeout(() => setLasted(true), ms);
    return () => clearTimeout(timer);
  }, [condition, ms]);
  return condition && lasted;
}

/** Runs one request at a time for a form or button, and keeps what went wrong. */
export function useTask() {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<Problem | null>(null);

  async function run(work: () => Promise<unknown>) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    setProblem(null);
    try {
      await work();
    } catch (error) {
      setProblem(problemOf(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy, problem, setProblem };
}

const retryMs = 1500;

interface Loaded<T> {
  value?: T;
  problem?: Problem;
}

/**
 * Loads something for a screen, again when `key` changes, and keeps trying while the server is away.
 * After any other outcome, `againAfterMs` may ask for it to be loaded again.
 */
export function useLoaded<T>(
  load: () => Promise<T>,
  key: unknown,
  againAfterMs?: (loaded: Loaded<T>) => number | false | undefined,
): Loaded<T> {
  const [state, setState] = useState<Loaded<T> & { key: unknown }>();
  useEffect(() => {
    let wanted = true;
    async function attempt() {
      if (!wanted) return;
      const loaded: Loaded<T> = await load().then(
        (value) => ({ value }),
        (error) => ({ problem: problemOf(error) }),
      );
      if (wanted) setState({ key, ...loaded });
      const pauseMs = loaded.problem && mayPass(loaded.problem) ? retryMs : againAfterMs?.(loaded);
      if (pauseMs) setTimeout(attempt, pauseMs);
    }
    attempt();
    return () => {
      wanted = false;
    };
  }, [key]);
  return state && state.key === key ? state : {};
}

/** Keeps the screen on, where the browser allows it (it does not on plain HTTP). */
export function useWakeLock(wanted = true) {
  useEffect(() => {
    if (!wanted || !navigator.wakeLock) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
