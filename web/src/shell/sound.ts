import { Atom } from "./atom";
import { savedSwitch } from "./saved";

export const muted = savedSwitch("muted");

/** Semitones from middle C, then seconds until it starts and seconds that it lasts. */
type Note = [pitch: number, at: number, length: number];
interface Tune {
  wave: OscillatorType;
  volume: number;
  notes: Note[];
}

const run = (pitches: number[], step: number, length: number, from = 0): Note[] =>
  pitches.map((pitch, index) => [pitch, from + index * step, length]);
const chord = (pitches: number[], at: number, length: number) => run(pitches, 0, length, at);
const tune = (wave: OscillatorType, volume: number, ...parts: Note[][]): Tune => ({
  wave,
  volume,
  notes: parts.flat(),
});

const TUNES = {
  select: tune("sine", 0.12, run([14], 0, 0.09)),
  tick: tune("square", 0.03, run([26], 0, 0.04)),
  flip: tune("triangle", 0.12, run([7, 19], 0.05, 0.08)),
  higher: tune("triangle", 0.14, run([2, 9], 0.1, 0.18)),
  lower: tune("triangle", 0.14, run([9, 2], 0.1, 0.18)),
  question: tune("triangle", 0.11, run([-10, -3, 2, 4], 0.08, 0.5)),
  lock: tune("triangle", 0.2, chord([-22, -15, -10], 0, 0.9)),
  heartbeat: tune("sine", 0.4, run([-22, -25], 0.17, 0.16)),
  lifeline: tune("sine", 0.11, run([14, 16, 21, 23, 28], 0.05, 0.3)),
  ring: tune(
    "sine",
    0.09,
    run([16, 20, 16, 20], 0.07, 0.08),
    run([16, 20, 16, 20], 0.07, 0.08, 0.5),
  ),
  right: tune("triangle", 0.13, run([2, 6, 9], 0.08, 0.2), chord([9, 14, 18], 0.26, 0.7)),
  wrong: tune("sawtooth", 0.05, run([-7, -8], 0.2, 0.25), chord([-22, -16, -13], 0.42, 1.1)),
  milestone: tune(
    "triangle",
    0.12,
    run([2, 9, 7, 11, 9, 13], 0.1, 0.2),
    chord([-10, 6, 14, 18], 0.62, 1.3),
  ),
  win: tune(
    "triangle",
    0.11,
    run([2, 6, 9, 14, 4, 7, 11, 16, 9, 13, 16, 21], 0.09, 0.25),
    chord([-2, 5, 10, 14], 1.15, 0.4),
    chord([0, 7, 12, 16], 1.5, 0.4),
    chord([-10, 2, 9, 18, 26], 1.85, 2),
  ),
} satisfies Record<string, Tune>;

export type Sound = keyof typeof TUNES;

/** Before the first tap a browser would hold the notes back, and then play them all at once. */
export const mayPlay = new Atom(navigator.userActivation?.hasBeenActive === true);

/** WebKit plays only through elements that were started in a click, so these few are used again and again. */
export const clipPlayer = new Audio();
export const musicPlayers = [new Audio(), new Audio(), new Audio(), new Audio()];

// It lets the speakers start only in a click, too.
for (const type of ["click", "keydown"]) {
  const allow = () => {
    if (!mayPlay.value) mayPlay.set(true);
    speakers();
    for (const player of [clipPlayer, ...musicPlayers]) if (!player.src) player.load();
  };
  addEventListener(type, allow, { capture: true });
}

/** From 0 to 1. A room's host sets it for the stage. */
export const volume = new Atom(1);

/** While there is music, it has pieces of its own for some cues. It says whether it took this one. */
export const musicCue: { takes?: (sound: Sound) => boolean } = {};

let output: GainNode | undefined;

/** Where every sound goes, unless there can be none now. */
export function speakers(): GainNode | undefined {
  if (muted.value || !mayPlay.value) return undefined;
  if (!output) {
    output = new GainNode(new AudioContext(), { gain: volume.value });
    output.connect(output.context.destination);
  }
  (output.context as AudioContext).resume().catch(() => {});
  return output;
}

function followVolume(): void {
  output?.gain.setTargetAtTime(muted.value ? 0 : volume.value, output.context.currentTime, 0.03);
}
volume.listen(followVolume);

export function setMuted(value: boolean): void {
  muted.set(value);
  speakers();
  followVolume();
}

export function play(sound: Sound): void {
  const output = document.hidden || musicCue.takes?.(sound) ? undefined : speakers();
  if (!output) return;
  const { context } = output;
  const { wave, volume, notes } = TUNES[sound];
  for (const [pitch, at, length] of notes) {
    const start = context.currentTime + at;
    const frequency = 261.63 * 2 ** (pitch / 12);
    const voice = new OscillatorNode(context, { type: wave, frequency });
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start);
    envelope.gain.linearRampToValueAtTime(volume, start + 0.012);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(envelope).connect(output);
    voice.start(start);
    voice.stop(start + length);
  }
}
