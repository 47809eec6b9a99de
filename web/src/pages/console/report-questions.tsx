import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Segmented } from "../../ui/segmented";
import { useDesk } from "./desk";
import { Options } from "./question";
import { Remark } from "./remark";

type Question = Schema["ReportQuestion"];

/** A question is marked as hard when fewer than this share of its answers were right. */
const HARD = 0.5;

/** One that counts for nobody comes after the easiest. */
const ease = (question: Question) =>
  question.answered && !question.void ? question.correct / question.answered : 2;

export function ByQuestion(props: { questions: Question[]; onChange: () => void }) {
  const { questions, onChange } = props;
  const [hardFirst, setHardFirst] = useState(false);
  const numbered = questions.map((question, at) => ({ question, number: at + 1 }));
  if (hardFirst) numbered.sort((a, b) => ease(a.question) - ease(b.question));
  const games = new Set(questions.map(({ round }) => round)).size;
  return (
    <section class="stack">
      <h2>{t("web-report-by-question")}</h2>
      {!questions.length && <p class="muted">{t("web-report-empty")}</p>}
      {questions.length > 1 && (
        <div class="desk-unprinted">
          <Segmented
            label={t("web-host-order")}
            choices={[
              { value: false, label: t("web-report-as-asked") },
              { value: true, label: t("web-report-hard-first") },
            ]}
            value={hardFirst}
            onValue={setHardFirst}
          />
        </div>
      )}
      <div class="report-questions">
        {numbered.map((each) => (
          <Marked key={each.question.question} {...each} games={games} onChange={onChange} />
        ))}
      </div>
    </section>
  );
}

function Marked(props: { question: Question; number: number; games: number; onChange(): void }) {
  const { question, number, games, onChange } = props;
  const { text, correct, answered, options, answer, round } = question;
  const { order, open } = useDesk();
  const hard = ease(question) < HARD;
  const strike = async () => {
    await order({ type: "void", question: question.question, void: !question.void });
    onChange();
  };
  return (
    <article class="card stack report-question" data-hard={hard || undefined}>
      <h3 class="editor-text">{`${number}. ${text}`}</h3>
      <p class="row">
        {answered > 0 && <b class="report-share">{Math.round((100 * correct) / answered)}%</b>}
        <span class="muted">{t("web-report-right-of", { correct, answered })}</span>
        {games > 1 && <span class="muted">{t("web-report-game", { round })}</span>}
        {hard && <b class="desk-tag">{t("web-report-hard")}</b>}
        {question.void && <b class="desk-tag">{t("web-report-voided")}</b>}
      </p>
      {question.game === "quiz" ? <Options {...question} /> : <p class="editor-text">{answer}</p>}
      <div class="row desk-unprinted">
        <Button onClick={strike}>
          {question.void ? t("web-report-restore") : t("web-report-void")}
        </Button>
        {question.game === "quiz" && options.length > 0 && (
          <Button onClick={() => open(<Remark {...question} />)}>{t("web-report-remark")}</Button>
        )}
      </div>
    </article>
  );
}
