// Taking the host's steps for them: after the voice has read a question, or all through a show that runs itself.

import { useEffect, useState } from "preact/hooks";
import type { Link, State } from "../../room/link";
import { holdsAnswers, type Shown, shownIn, soundOf } from "../../room/shown";
import { type StageNews, useStageChannel } from "../../room/stage-channel";
import { keep, kept } from "../../shell/kept";
import { readingTime } from "../../voice/speech";

/** In milliseconds. A stage that was closed in mid-sentence never says that it has finished. */
const LONGEST_SPEECH = 90_000;
const BREATH = 500;
/** For a question that has no clock, and that someone leaves unanswered. */
const PATIENCE = 90_000;

interface Wait {
  /** In milliseconds, after the words. */
  pause: number;
  /** What is there to be heard or read first. Without them, the pause is all. */
  words?: (string | null | undefined)[];
  /** Usually a step. */
  order?: "simulate" | "finish";
}

function forReading({ scene, question, contest, buzzes }: Shown): Wait | undefined {
  if (buzzes || typeof contest?.locked === "number" || contest?.result || contest?.waiting)
    return undefined;
  if (scene.phase === "reading") return { pause: BREATH, words: [question?.text] };
  return scene.phase === "options"
    ? { pause: BREATH, words: [contest ? "" : question?.text, ...(question?.options ?? [])] }
    : undefined;
}

/** A night's finale ends by itself, but a show would go on to second turns. */
const hasEveryoneSat = (view: Shown) => !view.round && !!view.console?.everyone_sat;

/** Nothing while it is for a person to act. */
function byItself(view: Shown, clockAt: number): Wait | undefined {
  const { scene, question, reveal, round, contest, tally, clock, buzzes } = view;
  const isComplete = !!tally?.expected && tally.answered >= tally.expected;
  const left = clock?.running
    ? { pause: clockAt + clock.left - performance.now() + BREATH }
    : undefined;
  switch (scene.phase) {
    case "podium":
      return undefined;
    case "reading":
      return { pause: BREATH, words: [question?.text] };
    case "options":
    case "open":
      // If no friend in the room gives advice, the game's own does.
      if (contest?.waiting && contest.waiting.type !== "vote")
        return { pause: 45_000, order: "simulate" };
      if (contest?.waiting)
        return { pause: tally && tally.voters >= tally.online - 1 ? 2000 : 20_000 };
      // The higher the rung, the longer the breath is held.
      if (typeof contest?.locked === "number")
        return { pause: 2000 + (3000 * scene.number) / scene.count, words: [] };
      if (contest?.result) return { pause: 8000, words: [] };
      if (buzzes) return left ?? { pause: 20_000 };
      return (
        forReading(view) ??
        (isComplete ? { pause: holdsAnswers(view) ? 2000 : BREATH } : (left ?? { pause: PATIENCE }))
      );
    case "wager":
    case "checking":
      return isComplete ? { pause: 5000 } : (left ?? { pause: 30_000 });
    case "interval":
      return left;
    case "revealed":
      return { pause: 2500, words: [reveal?.said, reveal?.explanation] };
    case "standings":
      return { pause: 3000, words: [], order: hasEveryoneSat(view) ? "finish" : undefined };
    case "lobby":
      return { pause: 1500 };
    default:
      return {
        pause: scene.phase === "cheque" ? 6000 : 3000,
        words: [round?.slide?.text, ...(scene.phase === "title" ? (round?.rules ?? []) : [])],
      };
  }
}

export interface Pace {
  isAutomatic: boolean;
  setAutomatic: (on: boolean) => void;
}

export function usePace(code: string, state: State, link: Link): Pace {
  const memory = `automatic.${code}`;
  const [isAutomatic, set] = useState(!!kept(memory));
  const [news, setNews] = useState<Exclude<StageNews, "key">>();
  const setAutomatic = (on: boolean) => [keep(memory, on || undefined), set(on)];
  useStageChannel(code, (heard) => (heard === "key" ? setAutomatic(false) : setNews(heard)));
  useEffect(() => {
    if (!isAutomatic) return;
    link.send({ type: "peek", show: false });
    // The key does nothing else, or a clicker's would skip a step as well.
    const takeBack = (event: KeyboardEvent) => {
      event.stopImmediatePropagation();
      if (event.key === " ") event.preventDefault();
      setAutomatic(false);
    };
    addEventListener("keydown", takeBack, { capture: true });
    return () => removeEventListener("keydown", takeBack, { capture: true });
  }, [isAutomatic]);

  const view = shownIn(state);
  const { voice, waits } = view ? soundOf(view.room) : { voice: false, waits: false };
  const mayStep =
    view?.console &&
    (view.console.step || view.contest?.waiting) &&
    state.online &&
    !view.scene.paused &&
    !view.room.ended;
  const wait = !mayStep
    ? undefined
    : isAutomatic
      ? byItself(view, state.clockAt)
      : voice && waits
        ? forReading(view)
        : undefined;
  const prompt = view?.scene.prompt;
  const heard = wait?.words && news?.prompt === prompt ? news?.state : undefined;
  useEffect(() => {
    if (!wait) return;
    const unheard = heard === "spoken" ? 0 : readingTime(wait.words?.join(" ") ?? "");
    const step = () => link.send({ type: "order", prompt, order: { type: wait.order ?? "step" } });
    const timer = setTimeout(step, heard === "busy" ? LONGEST_SPEECH : wait.pause + unheard);
    return () => clearTimeout(timer);
  }, [
    prompt,
    heard,
    !wait,
    view?.tally?.answered === view?.tally?.expected,
    view?.contest?.waiting && wait?.pause,
    wait?.order,
  ]);
  useEffect(
    () => void (view?.scene.phase === "podium" && setAutomatic(false)),
    [view?.scene.phase],
  );
  return { isAutomatic, setAutomatic };
}
