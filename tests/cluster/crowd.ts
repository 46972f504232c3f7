import assert from "node:assert/strict";
import { setMaxListeners } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { expect } from "@playwright/test";
import type { Cluster } from "./cluster";
import { games, type Moves } from "./games";
import { Player } from "./player";

const thinkingMs = 250;
const patient = { timeout: 90_000 };

/** Playwright's `expect` reports each call as a step, which is too slow for thousands of moves. */
function assertHolds(view, expected) {
  for (const [part, fields] of Object.entries(expected)) {
    assert.deepEqual(view[part], { ...view[part], ...fields });
  }
}

/** A room of every game on every process, each with one player on a socket and one without. */
export class Crowd {
  readonly runs = [];
  private readonly players: Player[] = [];
  private readonly gone = new AbortController();
  private readonly playing: Promise<void>[] = [];
  private isStopping = false;
  private fault?: Error;

  constructor(private readonly cluster: Cluster) {
    setMaxListeners(0, this.gone.signal);
  }

  async start() {
    const rooms = this.cluster.processes.flatMap((home) => games.map((game) => this.open(home, game)));
    this.runs.push(...(await Promise.all(rooms)).flat());
    for (const run of this.runs) {
      const keepFault = (fault) => {
        this.fault ??= new Error(`${run.game}, after ${run.count} moves`, { cause: fault });
      };
      this.playing.push(this.play(run).catch(keepFault));
    }
  }

  /** Waits until everyone has made three more moves. Gives the longest wait for an answer since the last call. */
  async playsOn() {
    const before = this.runs.map(({ count }) => count);
    const stuck = () => this.runs.filter(({ count }, at) => count < before[at] + 3).map(({ game }) => game);
    await expect.poll(() => (this.fault ? [] : stuck()), patient).toEqual([]);
    if (this.fault) throw this.fault;

    const longestMs = Math.max(...this.players.map((player) => player.longestWaitMs));
    for (const player of this.players) player.longestWaitMs = 0;
    return longestMs;
  }

  async stop() {
    this.isStopping = true;
    await Promise.all(this.playing);
    if (this.fault) throw this.fault;
  }

  async dispose() {
    this.isStopping = true;
    this.gone.abort();
  }

  private async open(home, { game, options, start, play }) {
    const { front } = this.cluster;
    const host = await this.cluster.createRoomOn(home, { game, options, name: "Ana Silva" });
    const players = [host, await front.join(host.code, "Ben Okafor")].map(
      (caller) => new Player(caller, front.port, caller === host, this.gone.signal),
    );
    this.players.push(...players);
    if (start) await players[0].move({ type: "start", ...start });
    await expect.poll(async () => (await host.view()).shared.phase, patient).not.toBe("countdown");
    return play(players).map((moves: Moves) => ({ game, home, moves, count: 0 }));
  }

  private async play(run) {
    for await (const move of run.moves) {
      assertHolds(move.view, move.expected);
      assert.ok(move.view.version > (run.last?.view.version ?? 0), "the version grows");
      run.last = move;
      run.count++;
      if (this.isStopping) return;
      await pause(thinkingMs);
    }
  }
}
