import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Rich } from "../ui/rich";
import { WAYS } from "./kinds";
import "./revealed.css";

export function verdictOn({ right, near, answer_said, question }: Schema["Reveal"]): string {
  if (right)
    return question.kind === "choice"
      ? t("verdict-correct")
      : `${t("verdict-correct")} ${answer_said}`;
  return `${near ? t("answer-near") : t("verdict-wrong")} ${answer_said}`;
}

/** The verdict on a player's answer, with the right one and the reason. */
export function Revealed({ reveal }: { reveal: Schema["Reveal"] }) {
  const { question, right, given_text: said, explanation } = reveal;
  const way = WAYS[question.kind];
  return (
    <div class="revealed" data-right={right}>
      <strong>
        <Rich text={verdictOn(reveal)} />
      </strong>
      {said && (way === "writing" || way === "order") && (
        <p>
          <Rich text={t("review-you-said", { option: said })} />
        </p>
      )}
      {explanation && (
        <p>
          <Rich text={explanation} />
        </p>
      )}
    </div>
  );
}
