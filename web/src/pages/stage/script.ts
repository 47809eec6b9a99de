import type { Schema } from "../../api/client";
import { type Shown, takesHome } from "../../room/shown";
import { t } from "../../shell/words";
import { aidCue, type Cue } from "../../stage/cue";
import { letter } from "../../stage/letters";

const QUIET: Cue = { mood: "calm", lines: [] };

/** The light, the sound and the words of the room's present moment. */
export function cueFor(view: Shown): Cue {
  const { room, scene, contest, reveal } = view;
  if (room.ended) return QUIET;
  switch (scene.phase) {
    case "lobby":
    case "slide":
    case "interval":
    case "checking":
      return QUIET;
    case "title":
      return { ...QUIET, sound: "milestone" };
    case "wager":
      return { mood: "tense", sound: "lock", lines: [] };
    case "intro":
      return { mood: "tense", sound: "milestone", lines: [] };
    case "standings":
      return { ...QUIET, sound: "flip" };
    case "podium":
      return { mood: "triumph", sound: "win", lines: [] };
    case "cheque":
      if (!contest?.result?.prize) return QUIET;
      return {
        mood: "triumph",
        sound: contest.result.ending === "won" ? "win" : "milestone",
        lines: [],
      };
  }
  const { buzzes, round, question } = view;
  if (buzzes?.answering && !reveal) return { mood: "tense", sound: "lock", lines: [] };
  if (!reveal) return contest ? seatCue(view, contest) : { ...QUIET, sound: "question" };
  const winner =
    buzzes?.answering && reveal.correct > 0 && t("web-buzz-won", { name: buzzes.answering });
  const said = [reveal.said, winner, reveal.nearest, reveal.explanation, round?.standing];
  const lines = said.filter((line): line is string => !!line);
  if (question?.kind === "poll" && !reveal.void) return { ...QUIET, sound: "flip", lines };
  if (reveal.void) return { ...QUIET, lines: [t("web-room-void"), ...lines] };
  return contest ? verdictCue(view, contest, lines) : { mood: "right", sound: "right", lines };
}

function seatCue({ climb }: Shown, contest: Schema["Contest"]): Cue {
  const { name, locked, waiting, result, aids } = contest;
  if (typeof locked === "number") {
    return { mood: "tense", sound: "lock", lines: [t("quiz-locked", { letter: letter(locked) })] };
  }
  if (result) return { ...QUIET, lines: [takesHome(contest), t("web-stage-idle-guess")] };
  switch (waiting?.type) {
    case "vote":
      return {
        ...QUIET,
        sound: "select",
        headline: t("lifeline-audience"),
        lines: [t("web-stage-vote")],
      };
    case "friend":
      return { ...QUIET, headline: t("lifeline-phone"), lines: [t("web-stage-friend", { name })] };
    case "call":
      return {
        mood: "tense",
        sound: "ring",
        headline: t("lifeline-phone"),
        lines: [t("web-room-calling", { name: waiting.name })],
      };
    case undefined:
      return aidCue(aids, climb?.remarks ?? []);
  }
}

function verdictCue(
  { climb, ladder, scene }: Shown,
  contest: Schema["Contest"],
  lines: string[],
): Cue {
  const { locked, result } = contest;
  const answered = typeof locked === "number";
  if (result?.ending === "walked_away") return { ...QUIET, sound: "flip", lines };
  if (contest.right) {
    const summit = !!result || ladder[scene.number - 1]?.milestone;
    return {
      mood: summit ? "triumph" : "right",
      sound: summit ? "milestone" : "right",
      headline: t("verdict-correct"),
      lines: [...(climb?.remarks ?? []), ...lines.slice(1)],
    };
  }
  const headline = answered ? t("verdict-wrong") : t("web-room-time-up");
  return { mood: "wrong", sound: "wrong", headline, lines };
}
