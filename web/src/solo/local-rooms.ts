import { signal } from "@preact/signals";
import load, { type Module } from "parlour-rooms";
import wasmUrl from "parlour-rooms.wasm";
import type { Effects, Step } from "./messages";
import { Halt, SavedRooms } from "./saved-rooms";

/** Once this is set, the rooms in memory may differ from those that are saved, and only a reload helps. */
export const halted = signal<Halt["cause"] | "crashed" | null>(null);

export const listeners = new Map<number, (message: unknown) => void>();

const steadyTime = () => Math.floor(performance.timeOrigin + performance.now());

function stepIn(module: Module, event: Step["event"]): Effects {
  const step: Step = { now: steadyTime(), date: Date.now(), event };
  const text = module.stringToNewUTF8(JSON.stringify(step));
  const effects = module.UTF8ToString(module._parlour_step(text));
  module._free(text);
  return JSON.parse(effects);
}

async function start() {
  const saved = new SavedRooms(() => {
    halted.value ??= "elsewhere";
  });
  const module = await load({ wasmBinary: await (await fetch(wasmUrl)).arrayBuffer() });
  await saved.save(stepIn(module, { type: "start", saved: await saved.takeOver() }).writes);
  // Otherwise a browser that is short of space may erase the rooms.
  navigator.storage?.persist?.();
  return { module, saved };
}

let started: ReturnType<typeof start> | undefined;
let lastStep: Promise<unknown> = Promise.resolve();
let alarm: ReturnType<typeof setTimeout> | undefined;

function halt(error: unknown) {
  halted.value ??= error instanceof Halt ? error.cause : "crashed";
  if (!(error instanceof Halt)) reportError(error);
  return null;
}

async function run(event: Step["event"]): Promise<Effects | null> {
  started ??= start();
  const { module, saved } = await started;
  if (halted.peek()) return null;
  const effects = stepIn(module, event);
  await saved.save(effects.writes);
  clearTimeout(alarm);
  if (effects.alarm !== null) alarm = setTimeout(() => tell({ type: "wake" }), effects.alarm - steadyTime());
  for (const { socket, message } of effects.deliveries) listeners.get(socket)?.(message);
  return effects;
}

/** The next event finds no rooms. */
export async function eraseEverything() {
  lastStep = lastStep
    .then(async () => {
      started ??= start();
      const { saved } = await started;
      clearTimeout(alarm);
      await saved.eraseAndClose();
      started = undefined;
    })
    .catch(halt);
  await lastStep;
}

/** Gives the rooms one event at a time, and saves what it changed before anyone hears of it. */
export function tell(event: Step["event"]): Promise<Effects | null> {
  const step = lastStep.then(() => run(event)).catch(halt);
  lastStep = step;
  return step;
}
