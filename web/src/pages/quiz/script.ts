import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { aidCue, type Cue } from "../../stage/cue";
import { letter } from "../../stage/letters";

type View = Schema["QuizView"];

export function cueFor(view: View, locked?: number): Cue {
  const { reveal, result, remarks } = view;
  if (locked !== undefined) {
    return { mood: "tense", lines: [t("quiz-locked", { letter: letter(locked) })] };
  }
  if (view.phase === "parting") {
    return { mood: "calm", lines: [t("stage-idle-guess", { prize: view.winnings })] };
  }
  if (!reveal) return aidCue(view.aids, remarks);

  const explanation = reveal.explanation ? [reveal.explanation] : [];
  if (reveal.chosen === reveal.answer) {
    const summit = !!result || view.ladder[view.number - 1]?.milestone;
    const [mood, sound] = summit
      ? (["triumph", "milestone"] as const)
      : (["right", "right"] as const);
    return { mood, sound, headline: t("verdict-correct"), lines: [...remarks, ...explanation] };
  }
  const lines = [reveal.answer_said, ...explanation];
  const lost: Cue = { mood: "wrong", sound: "wrong", headline: t("verdict-wrong"), lines };
  switch (result?.ending) {
    case "out_of_time":
      return { ...lost, headline: undefined, lines: [t("quiz-time-up"), ...lines] };
    case "forfeited":
      return { ...lost, headline: undefined, lines: [t("quiz-forfeited"), ...lines] };
    case "walked_away":
      return { mood: "calm", sound: "flip", lines: [idleVerdict(result, reveal), ...lines] };
    default:
      return lost;
  }
}

function idleVerdict({ idle_guess }: Schema["QuizResult"], { answer }: Schema["Reveal"]): string {
  if (typeof idle_guess !== "number") return t("stage-walked");
  return idle_guess === answer ? t("stage-idle-right") : t("stage-idle-wrong");
}
