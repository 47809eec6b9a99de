import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import { useEffect, useState } from "preact/hooks";
import type { Send, ViewOf } from "../../game/use-game";
import { t } from "../../shell/words";
import { WAYS } from "../../stage/kinds";
import { HowToPick, Responding, usePicks } from "../../stage/responding";
import { Revealed } from "../../stage/revealed";
import { WrittenForm } from "../../stage/written-form";
import { Button } from "../../ui/button";

const FOUND_MS = 900;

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
  const place = `${id}.${view.number}`;
  const { picked, isWhole, pick, forget } = usePicks(place, question);
  const [locked, setLocked] = useState(false);
  const [error, setError] = useState<string>();
  const lockIn = async () => {
    if (!isWhole || locked) return;
    setLocked(true);
    const after = await send(
      way === "one"
        ? { type: "answer", option: picked[0] ?? 0 }
        : { type: "choose", options: picked },
    );
    if (after) forget();
    setLocked(false);
  };
  // Finding a card is a race, so one tap answers, and a card that is found makes way for the next.
  const isRace = !!question.call;
  const select = isRace ? (option: number) => send({ type: "answer", option }) : pick;
  useEffect(() => {
    if (!isRace || !reveal?.right) return;
    const timer = setTimeout(onNext, FOUND_MS);
    return () => clearTimeout(timer);
  }, [reveal?.right]);
  const write = (text: string) => send({ type: "write", text }, ({ message }) => setError(message));
  const isWriting = way === "writing" && !reveal;
  const isLast = !!result || (!view.run && view.number === view.questions);
  return (
    <>
      <Responding
        calls
        question={question}
        picked={reveal ? reveal.given_options : picked}
        right={reveal?.right_options}
        locked={locked}
        onSelect={reveal || locked ? undefined : select}
        onConfirm={reveal || !isWhole ? undefined : lockIn}
      />
      {!reveal && <HowToPick kind={question.kind} />}
      {isWriting && (
        <WrittenForm kind={question.kind} name={place} error={error} onWritten={write} />
      )}
      {reveal && <Revealed reveal={reveal} />}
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
          aria-disabled={!reveal && !isWhole}
          onClick={reveal ? onNext : lockIn}
        >
          {!reveal ? t("key-lock-in") : isLast ? t("web-round-results") : t("key-next-question")}
        </Button>
      )}
    </>
  );
}
