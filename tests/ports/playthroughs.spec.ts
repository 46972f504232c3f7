import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { expect, test } from "@playwright/test";
import { anagramsOf, work } from "../browser/drills/playing";
import { built } from "./support";

/** Plays on the native build, and records each step with its effects. */
class Sitting {
  readonly recording: { step: string; effects: string }[] = [];
  view;
  private readonly program = spawn(built("release/native_solo"));
  private readonly lines = createInterface(this.program.stdout)[Symbol.asyncIterator]();
  private now = Date.UTC(2030, 0, 1);
  private alarm = 0;
  private code = "";

  async open(room: object | string) {
    await this.step({ type: "start", saved: {}, seed: 7 });
    const request = (path: string, body: object) =>
      this.step({ type: "request", method: "POST", path, body });
    const { answer } = await (typeof room === "string"
      ? request(`rooms/${room}/seats`, { name: "zoë o’NEILL" })
      : request("rooms", { solo: true, ...room }));
    this.code = answer.code ?? room;
    await this.say({ type: "hello", token: answer.token });
  }

  async play(command: object, afterMs = 400) {
    await this.wait(afterMs);
    const { deliveries } = await this.say(command);
    expect(deliveries[0].message, JSON.stringify(command)).toMatchObject({ result: "done" });
  }

  async wait(ms: number) {
    const until = this.now + ms;
    while (this.alarm <= until) {
      this.now = this.alarm;
      await this.step({ type: "wake" });
    }
    this.now = until;
  }

  end() {
    this.program.kill();
  }

  private say(message: object) {
    return this.step({ type: "send", socket: 1, code: this.code, message });
  }

  private async step(event: object) {
    const step = JSON.stringify({ now: this.now, date: this.now, event });
    this.program.stdin.write(`${step}\n`);
    const { value: effects } = await this.lines.next();
    this.recording.push({ step, effects });
    const parsed = JSON.parse(effects);
    this.alarm = parsed.alarm ?? Infinity;
    for (const { message } of parsed.deliveries) {
      if (message.type === "view") this.view = { ...this.view, ...message };
    }
    return parsed;
  }
}

const playthroughs: Record<string, (sitting: Sitting) => Promise<void>> = {
  async rose(sitting) {
    await sitting.open({ game: "rose" });
    for (const { id, locked } of sitting.view.seat.categories) {
      if (locked) continue;
      await sitting.play({ type: "choose", category: id });
      for (const letter of "EAIONRSTLUCMDHGPBYKFWVZXJQ") {
        if (sitting.view.seat.answer === null) await sitting.play({ type: "guess", letter });
      }
      expect(sitting.view.seat.phase).toMatch(/won|lost/);
    }
  },

  async mind(sitting) {
    await sitting.open({ game: "mind" });
    for (const type of ["add_bot", "add_bot", "start"]) await sitting.play({ type });
    while (!/won|lost/.test(sitting.view.shared.phase)) {
      const { shared, seat } = sitting.view;
      const isReady = shared.players[0].ready;
      if (shared.phase === "playing" && seat.hand.length > 0)
        await sitting.play({ type: "play", card: seat.hand[0], run: shared.run }, 0);
      else if (shared.phase !== "playing" && !isReady) await sitting.play({ type: "ready" }, 0);
      await sitting.wait(9000);
    }
  },

  async anagrams(sitting) {
    await sitting.open({ game: "anagrams" });
    await sitting.play({ type: "start", length: 5, vocabulary: "everyday" });
    await sitting.wait(3000);
    for (let groups = 0; groups < 12; groups++) {
      for (const word of anagramsOf(sitting.view.seat.word)) await sitting.play({ type: "guess", word });
    }
    await sitting.wait(60_000);
    expect(sitting.view.seat.score).toBeGreaterThanOrEqual(12);
  },

  async math(sitting) {
    await sitting.open({ game: "math" });
    for (const personal of [false, true, true]) {
      await sitting.play({ type: "start", operation: "multiply", max: 12, personal });
      await sitting.wait(3000);
      for (let answers = 0; answers < 20; answers++) {
        const [{ index, a, operation, b }] = sitting.view.seat.problems;
        if (answers % 4 === 0) await sitting.play({ type: "miss", index, value: 999 });
        await sitting.play({ type: "answer", index, value: work(a, operation, b) }, 700);
      }
      await sitting.wait(60_000);
      expect(sitting.view.seat.score).toBe(20);
    }
  },

  async bingo(sitting) {
    await sitting.open("BINGO");
    for (const cell of [0, 5, 10, 15]) {
      await sitting.play({ type: "note", cell, text: `İlkay ${cell}` });
      await sitting.play({ type: "mark", cell, on: true });
    }
    expect(sitting.view.seat.lines).toEqual([[0, 5, 10, 15]]);
  },
};

for (const [game, playThrough] of Object.entries(playthroughs)) {
  test(`${game} gives the same views and records from the native and the WebAssembly build`, async ({
    page,
  }) => {
    const sitting = new Sitting();
    await playThrough(sitting).finally(() => sitting.end());

    await page.route("http://wasm.test/*", (route) => {
      const name = route.request().url().split("/").pop();
      return name ? route.fulfill({ path: built(`wasm/${name}`) }) : route.fulfill({ body: "" });
    });
    await page.goto("http://wasm.test/");
    const replayed = await page.evaluate(
      async ({ script, steps }) => {
        const module = await (await import(script)).default();
        return steps.map((step) => module.UTF8ToString(module._parlour_step(module.stringToNewUTF8(step))));
      },
      { script: "/rooms.js", steps: sitting.recording.map(({ step }) => step) },
    );
    for (const [place, { step, effects }] of sitting.recording.entries()) {
      if (replayed[place] !== effects) expect(JSON.parse(replayed[place]), step).toEqual(JSON.parse(effects));
    }
  });
}
