import { computed, effect, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { remembered } from "../connection/storage";
import { afterPaint } from "./after-paint";

const ownChoice = remembered("sound", true);
// Kept apart, so that a child who likes the music at home still arrives in class silent.
const guestChoice = remembered("guest-sound", false, "sessionStorage");
const isQuietGuest = signal(false);
const choice = () => (isQuietGuest.value ? guestChoice : ownChoice);

export const soundOn = computed(() => choice().value);

export function toggleSound() {
  choice().value = !soundOn.value;
}

/** While `quiet`, this screen is silent unless its switch has been turned on in this tab. */
export function useQuietGuest(quiet: boolean) {
  useLayoutEffect(() => {
    isQuietGuest.value = quiet;
    return () => {
      isQuietGuest.value = false;
    };
  }, [quiet]);
}

const context = signal<AudioContext | null>(null);

/** Null while the sound is off, and before the first tap or key: browsers allow no sound until then. */
export const audio = computed(() => (soundOn.value ? context.value : null));

// An open audio device keeps the processor busy even in silence. Waking it takes a moment, so it is not hurried.
const awakeSeconds = 20;
let sleepsAt = 0;
let sleep: ReturnType<typeof setTimeout> | undefined;

function keepAwake(output: AudioContext, seconds: number) {
  if (output.state !== "running") output.resume().catch(() => {});
  sleepsAt = Math.max(sleepsAt, performance.now() + seconds * 1000);
  clearTimeout(sleep);
  sleep = setTimeout(() => output.suspend(), sleepsAt - performance.now());
}

function unlock() {
  if (!soundOn.value || !document.documentElement.dataset.game || !window.AudioContext) return;
  context.value ??= new AudioContext();
  keepAwake(context.value, awakeSeconds);
}

// Opening an audio device can take a frame or more, so the tap is drawn first.
for (const gesture of ["click", "keyup"]) {
  addEventListener(gesture, () => (context.value ? unlock() : setTimeout(unlock, 50)));
}

effect(() => {
  if (!soundOn.value) context.value?.suspend();
});

export interface Tone {
  /** A MIDI note number: 60 is middle C. */
  note: number;
  /** Seconds from now. */
  at?: number;
  seconds?: number;
  volume?: number;
  wave?: OscillatorType;
}

/** Plays struck, fading notes, if sound is on. */
export function playTones(tones: Tone[]) {
  afterPaint(() => {
    strike(tones);
    const output = audio.peek();
    if (output) keepAwake(output, awakeSeconds);
  });
}

/** The same at once, for music that must keep time. */
export function strike(tones: Tone[]) {
  const output = audio.peek();
  if (!output) return;
  for (const { note, at = 0, seconds = 0.25, volume = 0.15, wave = "sine" } of tones) {
    const start = output.currentTime + at;
    const oscillator = new OscillatorNode(output, { type: wave, frequency: 440 * 2 ** ((note - 69) / 12) });
    const envelope = new GainNode(output, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.01);
    envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
    oscillator.connect(envelope).connect(output.destination);
    oscillator.start(start);
    oscillator.stop(start + seconds);
    keepAwake(output, at + seconds);
  }
}
