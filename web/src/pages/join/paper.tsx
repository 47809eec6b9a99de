import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { mediaSource } from "../../api/media";
import { t } from "../../shell/words";
import { QuestionTabs } from "../../stage/question-tabs";
import { Button } from "../../ui/button";
import { Rich } from "../../ui/rich";
import { Answering, spelt } from "./answering";
import type { Screen, Seated } from "./moves";
import { Top, useSaid } from "./parts";
import "./night.css";

type PaperQuestion = Schema["PaperQuestion"];

const answerTo = ({ yours }: Seated, { question }: PaperQuestion) =>
  yours?.paper?.find((given) => given.question === question);

/** The view as it would be with this question on the stage. */
function turnedTo(view: Seated, held: PaperQuestion): Seated {
  const { scene } = view;
  const given = answerTo(view, held);
  const isOnStage = scene.phase === "open" && scene.question === held.question;
  return {
    ...view,
    scene: { ...scene, phase: "open", question: held.question, number: held.number },
    question: isOnStage ? view.question : held.asked,
    clock: isOnStage ? view.clock : null,
    yours: { answer: given?.options ?? [], text: given?.text },
  };
}

/** A round whose answers are shown at its end. Until then any of its questions can be gone back to. */
export function Paper(props: Screen & { paper: PaperQuestion[] }) {
  const { view, paper } = props;
  const [chosen, setChosen] = useState<number>();
  const isChecking = view.scene.phase === "checking";
  const wanted = chosen ?? (isChecking ? undefined : view.scene.question);
  const held = paper.find(({ question }) => question === wanted);
  const tabs = (
    <QuestionTabs
      label={t("web-paper-questions")}
      tabs={paper.map((other) => ({ number: other.number, answered: !!answerTo(view, other) }))}
      current={held && paper.indexOf(held)}
      onChoose={(index) => setChosen(paper[index]?.question)}
    >
      {isChecking && <Button onClick={() => setChosen(undefined)}>{t("web-paper-all")}</Button>}
    </QuestionTabs>
  );
  if (!held) {
    const onStage = view.question;
    return onStage ? (
      <Answering {...props} question={onStage}>
        {tabs}
      </Answering>
    ) : (
      <Overview {...props} onChosen={setChosen} />
    );
  }
  const turned = turnedTo(view, held);
  return (
    <Answering
      key={held.question}
      {...props}
      view={turned}
      question={turned.question ?? held.asked}
    >
      {(paper.length > 1 || isChecking) && tabs}
    </Answering>
  );
}

function Overview(
  props: Screen & { paper: PaperQuestion[]; onChosen: (question: number) => void },
) {
  const { view, paper, onChosen } = props;
  const { round } = view;
  const title = round?.pace === "together" ? (round.title ?? round.heading) : t("night-check");
  useSaid(title, t("web-paper-check-hint"));
  return (
    <>
      <Top {...props} title={title}>
        <p class="muted">{t("web-paper-check-hint")}</p>
      </Top>
      <ol class="phone-paper">
        {paper.map((held) => {
          const { asked, number, question } = held;
          const given = answerTo(view, held);
          const words = given?.options.map((option) => asked.options[option]).join(", ");
          return (
            <li key={question}>
              <button type="button" onClick={() => onChosen(question)}>
                <b>{number}</b>
                {asked.media?.kind === "picture" && (
                  <img
                    src={mediaSource(asked.media, view.room.code)}
                    alt={asked.media.description ?? t("web-picture")}
                  />
                )}
                <span>
                  <Rich text={asked.text} />{" "}
                  <strong data-answered={!!given}>
                    <Rich
                      text={given ? words || spelt(asked, [], given.text) : t("web-unanswered")}
                    />
                  </strong>
                </span>
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}
