import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import type { Send, ViewOf } from "../../game/use-game";
import { toggled } from "../../shell/toggled";
import { t } from "../../shell/words";
import { howToAnswer, places, WAYS } from "../../stage/kinds";
import { Question } from "../../stage/question";
import { WrittenForm } from "../../stage/written-form";
import { Button } from "../../ui/button";
import { Rich } from "../../ui/rich";

const FOUND_MS = 900;

export function verdictOn({ right, near, answer_said, question }: Schema["Reveal"]): string {
  if (right)
    return question.kind === "choice"
      ? t("verdict-correct")
      : `${t("verdict-correct")} ${answer_said}`;
  return `${near ? t("answer-near") : t("verdict-wrong")} ${answer_said}`;
}

interface Props {
  id: string;
  view: ViewOf<"round">;
  send: Send;
  onNext: () => void;
}

/** One question of any kind, from its asking to its answer. */
export function Asking({ id, view, send, onNext }: Props) {
  const { question, reveal, result, may_count } = view;
  const way = WAYS[question.kind];
  const [picked, setPicked] = useState<number[]>([]);
  const [locked, setLocked] = useState(false);
  const [error, setError] = useState<string>();
  const ready = way === "order" ? picked.length === question.options.length : picked.length > 0;
  const lockIn = async () => {
    if (!ready || locked) return;
    setLocked(true);
    await send(
      way === "one"
        ? { type: "answer", option: picked[0] ?? 0 }
        : { type: "choose", options: picked },
    );
    setLocked(false);
  };
  // Finding a card is a race, so one tap answers, and a card that is found makes way for the next.
  const isRace = !!question.call;
  const pick = (option: number) =>
    isRace
      ? send({ type: "answer", option })
      : setPicked((old) => (way === "one" ? [option] : toggled(old, option)));
  useEffect(() => {
    if (!isRace || !reveal?.right) return;
    const timer = setTimeout(onNext, FOUND_MS);
    return () => clearTimeout(timer);
  }, [reveal?.right]);
  const write = (text: string) => send({ type: "write", text }, ({ message }) => setError(message));
  const order = way === "order" ? (reveal?.right_options ?? picked) : undefined;
  const isWriting = way === "writing" && !reveal;
  const isLast = !!result || (!view.run && view.number === view.questions);
  return (
    <>
      <Question
        own
        calls
        question={question}
        selected={
          reveal
            ? order
              ? undefined
              : reveal.given_options
            : ready || way !== "one"
              ? picked
              : undefined
        }
        locked={locked}
        answer={order ? undefined : reveal?.right_options}
        order={reveal ? order : undefined}
        tags={order && places(question.options, order)}
        onSelect={reveal || locked ? undefined : pick}
        onConfirm={reveal || !ready ? undefined : lockIn}
      />
      {!reveal && (way === "some" || way === "order") && (
        <p class="muted round-how">{howToAnswer(question.kind)}</p>
      )}
      {isWriting && (
        <WrittenForm
          kind={question.kind}
          name={`${id}.${view.number}`}
          error={error}
          onWritten={write}
        />
      )}
      {reveal && (
        <div class="round-reveal" data-right={reveal.right}>
          <strong>{verdictOn(reveal)}</strong>
          {(way === "writing" || way === "order") && (
            <p>{t("review-you-said", { option: reveal.given_text ?? "" })}</p>
          )}
          {reveal.explanation && (
            <p>
              <Rich text={reveal.explanation} />
            </p>
          )}
        </div>
      )}
      {may_count && (
        <Button class="round-how" onClick={() => send({ type: "count" })}>
          {t("key-count")}
        </Button>
      )}
      {!isWriting && (reveal || !isRace) && (
        <Button
          id="round-go"
          tone="primary"
          big
          icon={reveal ? undefined : lock}
          aria-disabled={!reveal && !ready}
          onClick={reveal ? onNext : lockIn}
        >
          {!reveal ? t("key-lock-in") : isLast ? t("web-round-results") : t("key-next-question")}
        </Button>
      )}
    </>
  );
}
