import type { Schema } from "../api/client";
import type { Sound } from "../shell/sound";
import { t } from "../shell/words";
import type { Mood } from "./stage";

/** One moment of the show: what the host says, and the light and sound that go with it. */
export interface Cue {
  mood: Mood;
  sound?: Sound;
  headline?: string;
  lines: string[];
}

/** For a question that is still open: its latest lifeline, or else the remarks that it came with. */
export function aidCue(aids: Schema["Aid"][], remarks: string[]): Cue {
  const aid = aids.at(-1);
  switch (aid?.type) {
    case undefined:
      return { mood: "calm", sound: "question", lines: remarks };
    case "fifty":
      return { mood: "calm", sound: "lifeline", lines: [t("aid-fifty")] };
    case "flip": {
      const option = aid.old.question.options[aid.old.answer] ?? "";
      return { mood: "calm", sound: "lifeline", lines: [t("aid-flip", { option })] };
    }
    case "dip":
      return { mood: "tense", sound: "lifeline", lines: [t("aid-dip")] };
    case "missed":
      return { mood: "tense", sound: "wrong", lines: [t("verdict-wrong"), t("aid-dip-again")] };
    case "poll":
      return { mood: "calm", sound: "lifeline", lines: [] };
    case "friend":
    case "expert":
      return { mood: "calm", sound: "ring", lines: [aid.says] };
  }
}

/** What the helpers made of each option, to keep in sight once their advice is closed. */
export function adviceTags(options: string[], aids: Schema["Aid"][]): string[] {
  const tag = (option: number, aid: Schema["Aid"]) => {
    if (aid.type === "poll") {
      return aid.shares.filter((share) => share.option === option).map((s) => `${s.percent}%`);
    }
    if (aid.type === "friend" && aid.option === option) return t("chip-phone");
    return aid.type === "expert" && aid.option === option ? t("chip-expert") : [];
  };
  return options.map((_, option) => aids.flatMap((aid) => tag(option, aid)).join(" · "));
}

/** The wrong first try of a double dip. */
export const missedOptions = (aids: Schema["Aid"][]): number[] =>
  aids.flatMap((aid) => (aid.type === "missed" ? aid.option : []));
