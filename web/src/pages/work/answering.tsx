import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../api/action";
import type { Schema } from "../../api/client";
import { announce } from "../../shell/announce";
import { t } from "../../shell/words";
import { LongClock } from "../../stage/clock";
import { WAYS } from "../../stage/kinds";
import { readOut } from "../../stage/question";
import { QuestionTabs } from "../../stage/question-tabs";
import { HowToPick, Responding, usePicks } from "../../stage/responding";
import { Revealed, verdictOn } from "../../stage/revealed";
import { WrittenForm } from "../../stage/written-form";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { Heading } from "../../ui/page";
import { Refusal } from "../../ui/refusal";

interface Props {
  code: string;
  /** Names this question of this try. */
  place: string;
  title: string;
  name: string;
  page: Schema["WorkPage"];
  /** When the page arrived, by `performance.now()`. */
  at: number;
  refusal?: string;
  send: (move: Schema["WorkMove"]) => Promise<boolean>;
  look: (question?: number) => Promise<void>;
}

/** One question of a try, with a way to each of the others. */
export function Answering({ code, place, title, name, page, at, refusal, send, look }: Props) {
  const { index, question, reveal, answered, time_left: left } = page;
  const way = WAYS[question.kind];
  const { picked, isWhole, pick, forget } = usePicks(place, question, page.options);
  const [written, setWritten] = useState("");
  const [stored, setStored] = useState(page.text);
  const [asking, setAsking] = useState(false);
  const { run } = useAction();
  useEffect(() => announce(reveal ? verdictOn(reveal) : readOut(question)), [!reveal]);
  useEffect(() => {
    if (typeof left !== "number") return;
    const timer = setTimeout(look, left, index);
    return () => clearTimeout(timer);
  }, [at]);

  const sorted = (options: number[]) => String(way === "some" ? [...options].sort() : options);
  const isRewritten = !!written.trim() && written !== stored;
  const isRepicked = isWhole && sorted(picked) !== sorted(page.options);
  const isUnsaved = !reveal && (way === "writing" ? isRewritten : isRepicked);
  const write = async (text: string) => {
    const isTaken = await send({ type: "write", question: index, text });
    if (isTaken) setStored(text);
    return isTaken;
  };
  const choose = async () => {
    const isTaken = await send({ type: "answer", question: index, options: picked });
    if (isTaken) forget();
    return isTaken;
  };
  const save = () => (way === "writing" ? write(written) : choose());
  const missing = answered.filter((is) => !is).length;
  const isLast = index === answered.length - 1;
  const goOn = () => run(isUnsaved ? save : () => look(isLast ? undefined : index + 1));
  const goTo = (other: number) => run(async () => (!isUnsaved || (await save())) && look(other));
  const handIn = () => run(async () => (!isUnsaved || (await save())) && send({ type: "hand_in" }));
  const isComplete = !missing && !isUnsaved;
  return (
    <div class="page stack work">
      <div class="work-top">
        <div>
          <p class="muted">
            {title} · <bdi>{name}</bdi>
          </p>
          <Heading title={t("round-question", { number: index + 1, count: answered.length })} />
        </div>
        {typeof left === "number" && (
          <LongClock clock={{ left, total: left, running: true }} seenAt={at} />
        )}
      </div>
      <Responding
        question={question}
        room={code}
        picked={reveal ? page.options : picked}
        right={reveal?.right_options}
        onSelect={reveal ? undefined : pick}
        onConfirm={isUnsaved ? goOn : undefined}
      />
      {!reveal && <HowToPick kind={question.kind} />}
      {way === "writing" && !reveal && (
        <WrittenForm
          kind={question.kind}
          name={place}
          given={page.text}
          error={refusal}
          onText={setWritten}
          onWritten={write}
        />
      )}
      {way !== "writing" && <Refusal message={refusal} />}
      {reveal && question.kind !== "poll" && <Revealed reveal={reveal} />}
      <div class="row work-buttons">
        {(isUnsaved || !isLast || missing > Number(!answered[index])) && (
          <Button tone={isUnsaved || reveal ? "primary" : "plain"} onClick={goOn}>
            {isUnsaved
              ? t("web-work-save")
              : answered[index]
                ? t("key-next-question")
                : t("web-work-skip")}
          </Button>
        )}
        <Button tone={isComplete ? "primary" : "quiet"} onClick={() => setAsking(true)}>
          {t("web-work-hand-in")}
        </Button>
      </div>
      <QuestionTabs
        label={t("editor-questions")}
        tabs={answered.map((answered, at) => ({ number: at + 1, answered }))}
        current={index}
        onChoose={goTo}
      />
      <p class="muted work-kept">{t("web-work-kept")}</p>
      {asking && (
        <Confirm
          title={t("web-work-hand-in")}
          yes={t("web-work-hand-in")}
          onConfirm={handIn}
          onClose={() => setAsking(false)}
        >
          <p>
            {t("web-work-hand-in-warning", {
              count: missing - Number(isUnsaved && !answered[index]),
            })}
          </p>
        </Confirm>
      )}
    </div>
  );
}
