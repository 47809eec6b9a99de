import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { kindName } from "../../stage/kinds";
import { Button } from "../../ui/button";
import { Rich } from "../../ui/rich";
import { Segmented } from "../../ui/segmented";
import { useConsole } from "./context";
import { ease } from "./ease";
import { Marking } from "./marking";
import { Options } from "./question";
import { Remark } from "./remark";

type Question = Schema["ReportQuestion"];

/** A question is marked as hard when fewer than this share of its answers were right. */
const HARD = 0.5;

export function ByQuestion(props: { report: Schema["RoomReport"]; onChange: () => void }) {
  const { report, onChange } = props;
  const { questions, rounds } = report;
  const roundNames =
    rounds.length > 1
      ? rounds.flatMap(({ name, questions }) => Array<string>(questions).fill(name))
      : [];
  const [hardFirst, setHardFirst] = useState(false);
  const numbered = questions.map((question, at) => ({
    question,
    number: at + 1,
    round: roundNames[at],
  }));
  if (hardFirst) numbered.sort((a, b) => ease(a.question) - ease(b.question));
  return (
    <section class="stack">
      <h2>{t("web-report-by-question")}</h2>
      {!questions.length && <p class="muted">{t("web-report-empty")}</p>}
      {questions.length > 1 && (
        <div class="unprinted">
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
          <Marked key={each.question.question} {...each} onChange={onChange} />
        ))}
      </div>
    </section>
  );
}

function Marked(props: { question: Question; number: number; round?: string; onChange(): void }) {
  const { question, number, round, onChange } = props;
  const { text, correct, answered, options, answer, kind, game, aloud, written } = question;
  const isPoll = kind === "poll";
  const { order, open } = useConsole();
  const hard = ease(question) < HARD;
  const strike = async () => {
    await order({ type: "void", question: question.question, void: !question.void });
    onChange();
  };
  return (
    <article class="card stack report-question" data-hard={hard || undefined}>
      <h3 class="user-text">
        <Rich text={`${number}. ${text}`} />
      </h3>
      <p class="row">
        {answered > 0 && !isPoll && (
          <b class="report-share">{Math.round((100 * correct) / answered)}%</b>
        )}
        <span class="muted">
          {isPoll ? kindName(kind) : t("web-report-right-of", { correct, answered })}
        </span>
        {round && <span class="muted">{round}</span>}
        {hard && <b class="tag">{t("web-report-hard")}</b>}
        {question.void && <b class="tag">{t("web-report-voided")}</b>}
      </p>
      {options.length > 0 ? (
        <Options {...question} />
      ) : (
        <p class="user-text desk-told">
          <Rich text={answer} />
        </p>
      )}
      {written.groups.length > 0 && (
        <Marking question={question.question} kind={kind} marking={written} onChange={onChange} />
      )}
      <div class="row unprinted">
        <Button onClick={strike}>
          {question.void ? t("web-report-restore") : t("web-report-void")}
        </Button>
        {game === "quiz" && !isPoll && !aloud && (
          <Button onClick={() => open(<Remark {...question} />)}>{t("web-report-remark")}</Button>
        )}
      </div>
    </article>
  );
}
