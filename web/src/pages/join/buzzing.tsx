import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { steadyClock } from "../../room/link";
import { asked, progress, roundAndWorth } from "../../room/shown";
import { useKeys } from "../../shell/keys";
import { t } from "../../shell/words";
import { Question, readOut } from "../../stage/question";
import type { Screen } from "./moves";
import { Outcome, Rank, Top, useSaid } from "./parts";
import "./night.css";

type Props = Screen & { question: Schema["RoomQuestion"]; buzzes: Schema["Buzzes"] };

/** A question that is answered aloud. */
export function Buzzing(props: Props) {
  const { view, link, question, buzzes } = props;
  const { reveal, yours, scene, round } = view;
  useEffect(() => void link.measure(), [link.state.value.online]);
  useSaid(!reveal && round?.buzzing !== "letters" && readOut(asked(question)));
  const right = yours?.mark?.right;
  const title =
    right === undefined ? winner(props) : right ? t("verdict-correct") : t("verdict-wrong");
  return (
    <>
      <Top {...props} title={progress(view)}>
        <p class="muted">
          {[roundAndWorth(view), t("web-room-points", { count: buzzes.worth })].join(" · ")}
        </p>
      </Top>
      {reveal && <Outcome view={view} title={title} right={right} />}
      <div class="phone-buzz-question" data-growing={round?.buzzing === "letters" && !reveal}>
        <Question question={asked(question)} room={view.room.code} answer={reveal?.right} />
      </div>
      {reveal ? <Rank view={view} /> : <Buzzer key={scene.question} {...props} />}
    </>
  );
}

const winner = ({ view, buzzes }: Props) =>
  view.reveal?.correct && buzzes.answering
    ? t("web-buzz-won", { name: buzzes.answering })
    : t("web-buzz-nobody");

function Buzzer({ view, link, buzzes }: Props) {
  const { you, yours, scene, round } = view;
  const [locked, setLocked] = useState(false);
  const falseStarts = yours?.false_starts ?? 0;
  useEffect(() => {
    if (!falseStarts) return;
    setLocked(true);
    const timer = setTimeout(setLocked, buzzes.lockout, false);
    return () => clearTimeout(timer);
  }, [falseStarts]);
  const canPress = you.buzz === "ready" && !you.late && !scene.paused && !locked;
  const press = () => {
    // A press that waited for the connection would come at a moment that nobody chose.
    if (!canPress || !link.state.value.online) return;
    link.send({
      type: "act",
      question: scene.question,
      act: { type: "buzz", clock: steadyClock() },
    });
  };
  useKeys((key) => {
    if (key === " ") press();
    return key === " ";
  });
  const others = buzzes.answering ? t("buzz-answering", { name: buzzes.answering }) : undefined;
  const ready = scene.phase === "reading" ? t("web-buzz-wait") : (others ?? t("web-buzz-now"));
  const said = {
    ready: you.late ? t("room-joined-late") : locked ? t("buzz-locked") : ready,
    in_line: [t("buzz-in-line"), others].filter(Boolean).join(" "),
    answering: t("web-buzz-yours"),
    missed: t("web-buzz-missed"),
    waiting: others,
  }[you.buzz ?? "waiting"];
  return (
    <div class="phone-buzz" data-state={you.buzz}>
      <p role="status">{said}</p>
      {round?.buzzing !== "in_turn" && (
        <button
          type="button"
          data-live={canPress && scene.phase === "open"}
          aria-disabled={!canPress}
          // A click comes only when the finger lifts. One with no `detail` is a key's or a screen reader's.
          onPointerDown={press}
          onClick={({ detail }) => detail === 0 && press()}
        >
          {t("web-buzz")}
        </button>
      )}
    </div>
  );
}
