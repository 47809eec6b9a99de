// Plays the score, or the host's own audio in its place: one piece in the background, and one sting over it.

import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../api/client";
import { useAtom } from "../shell/atom";
import { foreground } from "../shell/foreground";
import { mayPlay, musicCue, musicPlayers, muted, type Sound, speakers } from "../shell/sound";
import { HEIGHTS, SCORE } from "./score";
import { RATE, render } from "./synth";

type Slot = Schema["Slot"];

/** The addresses of the host's own audio. */
export type Own = Partial<Record<Slot, string>>;

export interface Background {
  slot: Slot;
  /** How far up the ladder the question is, from 0 to 1. */
  height?: number;
  /** When its clock runs out, by `performance.now()`. */
  endsAt?: number;
}

/** No two pieces at their loudest add up to more than can be played. */
const SHARE = 0.48;
const UNDER = { speech: 0.25, clip: 0 };
/** In seconds. Nothing starts or stops at once, which would click. */
const FADE = { background: 0.15, sting: 0.01 };
const HURRY_MS = 10_000;

const STINGS: Partial<Record<Sound, Slot | null>> = {
  lock: "lock",
  right: "right",
  wrong: "wrong",
  milestone: "milestone",
  // The background says these.
  win: null,
  heartbeat: null,
  tick: null,
};

const buffers = new Map<string, Promise<AudioBuffer>>();

function bufferOf(slot: Slot, height: number): Promise<AudioBuffer> {
  const key = `${slot} ${height}`;
  const made =
    buffers.get(key) ??
    render(SCORE[slot](height)).then((samples) => {
      const buffer = new AudioBuffer({ length: samples.length, sampleRate: RATE });
      buffer.getChannelData(0).set(samples);
      return buffer;
    });
  buffers.set(key, made);
  return made;
}

/** An element can be given to the speakers only once. */
const sources = new Map<HTMLAudioElement, AudioNode>();
const playing = new Set<HTMLAudioElement>();

/** Starts a piece, and returns what stops it. */
function start(
  into: AudioNode,
  slot: Slot,
  height: number,
  own: Own,
  fade: number,
  began = performance.now(),
): () => void {
  const context = into.context as AudioContext;
  const gain = new GainNode(context, { gain: 0 });
  const loop = slot === "lobby" || slot === "question" || slot === "suspense";
  let halt: (() => void) | undefined;
  let isOver = false;
  const open = (source: AudioNode) => {
    source.connect(gain).connect(into);
    gain.gain.setTargetAtTime(SHARE, context.currentTime, fade);
  };
  const src = own[slot];
  const element = musicPlayers.find((player) => !playing.has(player));
  if (src && element) {
    const source = sources.get(element) ?? context.createMediaElementSource(element);
    sources.set(element, source);
    playing.add(element);
    open(source);
    Object.assign(element, { src, loop })
      .play()
      .catch(() => {});
    halt = () => {
      element.pause();
      source.disconnect();
      playing.delete(element);
    };
  } else {
    bufferOf(slot, height).then((buffer) => {
      if (isOver) return;
      const source = new AudioBufferSourceNode(context, { buffer, loop });
      open(source);
      source.start(0, slot === "hurry" ? Math.max(0, performance.now() - began) / 1000 : 0);
      halt = () => source.stop();
    });
  }
  return () => {
    if (isOver) return;
    isOver = true;
    gain.gain.setTargetAtTime(0, context.currentTime, fade);
    setTimeout(() => [halt?.(), gain.disconnect()], 1000 * (0.1 + 10 * fade));
  };
}

/** Whether the last ten seconds have come. */
function useHurry(endsAt?: number): boolean {
  const [, redraw] = useState(0);
  const until = (endsAt ?? Number.POSITIVE_INFINITY) - HURRY_MS - performance.now();
  useEffect(() => {
    const timer =
      until > 0 && endsAt ? setTimeout(() => redraw(performance.now()), until + 5) : undefined;
    return () => clearTimeout(timer);
  });
  return until <= 0;
}

/** Call it before any hook that plays a cue, so that the music can take that. */
export function useMusic(isWanted: boolean, background?: Background, own: Own = {}): void {
  const [isMuted, isAllowed] = [useAtom(muted), useAtom(mayPlay)];
  const [bus, setBus] = useState<GainNode>();
  const owned = JSON.stringify(own);
  useEffect(() => {
    const output = isWanted ? speakers() : undefined;
    if (!output) return;
    const made = new GainNode(output.context);
    const duck = () => {
      const level = foreground.value.clip ? UNDER.clip : foreground.value.speech ? UNDER.speech : 1;
      made.gain.setTargetAtTime(level, made.context.currentTime, level < 1 ? 0.05 : 0.4);
    };
    let stop = () => {};
    musicCue.takes = (sound) => {
      const slot = STINGS[sound];
      if (slot) stop();
      if (slot) stop = start(made, slot, 0, own, FADE.sting);
      return slot !== undefined;
    };
    // Every sting is made before it is wanted, so that how soon one comes says nothing.
    for (const slot of Object.values(STINGS)) if (slot) bufferOf(slot, 0);
    made.connect(output);
    duck();
    setBus(made);
    const unlisten = foreground.listen(duck);
    return () => {
      musicCue.takes = undefined;
      stop();
      unlisten();
      setBus(undefined);
    };
  }, [isWanted, isMuted, isAllowed, owned]);

  const slot = useHurry(background?.endsAt) ? "hurry" : background?.slot;
  const height =
    slot === "question" && !own.question
      ? Math.min(HEIGHTS - 1, Math.floor(HEIGHTS * (background?.height ?? 0)))
      : 0;
  useEffect(() => {
    if (bus && slot)
      return start(bus, slot, height, own, FADE.background, (background?.endsAt ?? 0) - HURRY_MS);
    return undefined;
  }, [bus, slot, height]);
}

/** The bed for a question, by its place among so many, and its clock. */
export function underQuestion(
  number: number,
  count: number,
  clock: { left: number; running: boolean } | null | undefined,
  seenAt: number,
): Background {
  const height = count > 1 ? (number - 1) / (count - 1) : 0;
  return { slot: "question", height, endsAt: clock?.running ? seenAt + clock.left : undefined };
}
