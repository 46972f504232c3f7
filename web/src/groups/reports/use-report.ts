import { useEffect, useState } from "preact/hooks";
import { mayPass, problemOf, request } from "../../connection/http";
import type { Problem } from "../../connection/messages";

const leastPauseMs = 3000;

interface Fresh<T> {
  /** The latest that arrived. It stays while the server is away. */
  report?: T;
  problem?: Problem;
}

/** Reads a report again and again while the page is in sight, or only so many `times`. */
export function useReport<T>(path: string, token: string, times = Infinity): Fresh<T> {
  const key = `${token} ${path}`;
  const [state, setState] = useState<Fresh<T> & { key: string }>();
  useEffect(() => {
    let wanted = true;
    let report: T | undefined;
    let readings = 0;

    async function read(): Promise<Problem | undefined> {
      try {
        report = await request<T>("GET", path, { token });
        readings++;
      } catch (error) {
        const problem = problemOf(error);
        if (!mayPass(problem)) report = undefined;
        return problem;
      }
    }

    async function refresh() {
      if (!wanted) return;
      if (document.hidden && report) return void setTimeout(refresh, 500);
      const began = performance.now();
      const problem = await read();
      if (wanted) setState({ key, report, problem });
      // A large report is asked for less often, so that it cannot keep the server busy.
      const pauseMs = Math.min(30_000, Math.max(leastPauseMs, 5 * (performance.now() - began)));
      if (problem ? mayPass(problem) : readings < times) setTimeout(refresh, pauseMs);
    }

    refresh();
    return () => {
      wanted = false;
    };
  }, [key]);
  return state?.key === key ? state : {};
}
