import ladderIcon from "@phosphor-icons/core/bold/ladder-simple-bold.svg";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { asked, soundOf } from "../../room/shown";
import { LiveVotes } from "../../room/votes";
import { t } from "../../shell/words";
import { adviceTags, aidCue, missedOptions } from "../../stage/cue";
import { Ladder, LadderStrip } from "../../stage/ladder";
import { letter } from "../../stage/letters";
import { Lifelines } from "../../stage/lifelines";
import { Question, readOut } from "../../stage/question";
import { Button, IconButton } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Rich } from "../../ui/rich";
import { Friends } from "./friends";
import { type Screen, useMoves } from "./moves";
import { Outcome, Status, Top, useSaid } from "./parts";

type Props = Screen & {
  question: Schema["RoomQuestion"];
  contest: Schema["Contest"];
  climb: Schema["Climb"];
};

/** What the room is waiting for, if it is not the contestant's choice. */
function waitingSaid({ view, contest: { locked, waiting, result }, climb }: Props) {
  if (view.reveal) return undefined;
  if (typeof locked === "number") return t("quiz-locked", { letter: letter(locked) });
  if (result) return t("stage-idle-guess", { prize: climb.winnings });
  if (waiting?.type === "vote") return t("web-room-audience-voting");
  if (waiting?.type === "call") return t("web-room-calling", { name: waiting.name });
  return view.scene.phase === "reading" ? t("web-room-reading") : undefined;
}

/** The contestant's own screen. */
export function HotSeat(props: Props) {
  const { view, link, question, contest, climb } = props;
  const { scene, reveal } = view;
  const { waiting, aids, result, standing } = contest;
  const moves = useMoves(props);
  const [choice, setChoice] = useState<number>();
  const [panel, setPanel] = useState<"ladder" | "leave">();
  const close = () => setPanel(undefined);
  const locked = contest.locked ?? undefined;
  useEffect(() => setChoice(undefined), [locked]);

  const picked = standing.find((option) => option === choice);
  const { allowed } = climb;
  const idle = !scene.paused && !moves.sending;
  const free = idle && allowed.lock_in;
  const lockIn =
    free && picked !== undefined
      ? () => moves.make({ type: "answer", options: [picked] })
      : undefined;
  // With a voice on the stage, it asks whether to lock this.
  const choose = (option: number) => {
    setChoice(option);
    if (soundOf(view.room).voice)
      link.send({ type: "act", question: scene.question, act: { type: "lean", option } });
  };
  const mayLeave = idle && allowed.walk_away;
  const remarks = reveal?.void ? [] : climb.remarks;
  const lines = reveal ? remarks : aidCue(aids, remarks).lines;
  useSaid(!reveal && readOut(asked(question)));
  useSaid(...lines);
  const right = contest.right ?? undefined;
  const rungs = { rungs: view.ladder, number: scene.number, correct: climb.correct };

  return (
    <>
      <Top {...props} title={climb.stakes}>
        <p class="muted">
          {t("stage-winnings", { prize: climb.winnings })} ·{" "}
          {t("stage-safe", { prize: climb.safe })}
        </p>
      </Top>
      <LadderStrip {...rungs} />
      {reveal && <Outcome view={view} title={verdict(right, result?.ending)} right={right} />}
      {waiting?.type === "vote" && <LiveVotes view={view} contest={contest} />}
      {!waiting &&
        lines.map((line) => (
          <p key={line} class="phone-aside">
            <Rich text={line} />
          </p>
        ))}
      {waiting?.type === "friend" ? (
        <Friends view={view} link={link} onPick={(name) => moves.make({ type: "ring", name })} />
      ) : (
        <Question
          own
          question={asked(question)}
          room={view.room.code}
          standing={standing}
          missed={missedOptions(aids)}
          selected={locked ?? (reveal ? undefined : picked)}
          locked={locked !== undefined}
          answer={reveal?.right}
          tags={adviceTags(question.options, aids)}
          onSelect={free ? choose : undefined}
          onConfirm={lockIn}
        />
      )}
      <Lifelines
        lifelines={view.lifelines}
        onUse={
          idle && allowed.lifelines.length
            ? (lifeline) => moves.make({ type: "lifeline", lifeline })
            : undefined
        }
      />
      <Status moves={moves} done={locked !== undefined && !reveal} said={waitingSaid(props)}>
        <IconButton
          tone="plain"
          icon={ladderIcon}
          label={t("ladder-title")}
          onClick={() => setPanel("ladder")}
        />
        <Button disabled={!mayLeave} onClick={() => setPanel("leave")}>
          {t("key-walk-away")}
        </Button>
        {!reveal && locked === undefined && (
          <Button tone="primary" big aria-disabled={!lockIn} onClick={lockIn}>
            {picked === undefined
              ? t("web-quiz-choose")
              : t("web-room-final", { letter: letter(picked) })}
          </Button>
        )}
      </Status>
      {panel === "ladder" && (
        <Dialog title={t("ladder-title")} onClose={close}>
          <Ladder {...rungs} />
        </Dialog>
      )}
      {panel === "leave" && mayLeave && (
        <Confirm
          title={t("key-walk-away")}
          yes={t("key-walk-away")}
          no={t("key-stay")}
          onClose={close}
          onConfirm={() => {
            close();
            moves.make({ type: "walk" });
          }}
        >
          <p>{t("web-quiz-leave", { prize: climb.winnings })}</p>
        </Confirm>
      )}
    </>
  );
}

function verdict(right?: boolean, ending?: Schema["Ending"]): string {
  if (ending === "walked_away") {
    if (right === undefined) return t("stage-walked");
    return right ? t("stage-idle-right") : t("stage-idle-wrong");
  }
  if (right === undefined) return t("web-room-time-up");
  return right ? t("verdict-correct") : t("verdict-wrong");
}
