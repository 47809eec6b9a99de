import undo from "@phosphor-icons/core/bold/arrow-u-up-left-bold.svg";
import type { ComponentChildren, ComponentType } from "preact";
import type { Schema } from "../../api/client";
import { asked, holdsAnswers, progress, roundAndWorth } from "../../room/shown";
import { useKeys } from "../../shell/keys";
import { t } from "../../shell/words";
import { missedOptions } from "../../stage/cue";
import { howToAnswer, WAYS, type Way } from "../../stage/kinds";
import { letter } from "../../stage/letters";
import { readOut } from "../../stage/question";
import { Responding, usePicks } from "../../stage/responding";
import { WrittenForm } from "../../stage/written-form";
import { Button } from "../../ui/button";
import { isOpen, type Moves, type Screen, useMoves, useTimeUp } from "./moves";
import { Outcome, Rank, Status, Top, useSaid } from "./parts";

type Props = Screen & { question: Schema["RoomQuestion"]; children?: ComponentChildren };

/** With the answer as it is stored or on its way, and whether one may still be given, or changed. */
type Asked = Props & { moves: Moves; given: number[]; open: boolean; timeUp: boolean };

const FORMS: Record<Way, ComponentType<Asked>> = {
  one: Choosing,
  some: Picking,
  order: Picking,
  writing: Writing,
};

/** An answer in a few letters or words. */
export const spelt = (
  { kind }: Schema["RoomQuestion"],
  options: number[],
  text?: string | null,
): string => text ?? options.map(letter).join(kind === "order" ? " → " : ", ");

/** A question that everyone answers, or that the hall plays along with. */
export function Answering(props: Props) {
  const { view, question, children } = props;
  const { contest, reveal, yours, you, round } = view;
  const moves = useMoves(props);
  const given = moves.sending?.type === "answer" ? moves.sending.options : (yours?.answer ?? []);
  const isHeld = holdsAnswers(view);
  const timeUp = useTimeUp(props) && !isHeld;
  const isFinal = (given.length > 0 || !!yours?.text) && !isHeld;
  const open = isOpen(view) && !view.scene.closed && !isFinal && !timeUp && !you.sits_out;
  useSaid(!reveal && readOut(asked(question)));
  const Form = FORMS[WAYS[question.kind]];
  const about = contest
    ? t("web-room-playing-for", { name: contest.name, prize: contest.prize })
    : roundAndWorth(view);
  return (
    <>
      <Top {...props} title={progress(view)}>
        {about && <p class="muted">{about}</p>}
      </Top>
      {children}
      {reveal && <Outcome view={view} {...outcome(props)} />}
      {you.out && !round?.tie_break && <p class="phone-aside">{t("seat-out")}</p>}
      <Form {...props} {...{ moves, given, open, timeUp }} />
      {reveal && <Rank view={view} />}
    </>
  );
}

function outcome({ view: { yours, you, round }, question }: Props): {
  title: string;
  right?: boolean;
} {
  const mark = yours?.mark;
  if (question.kind === "poll") return { title: t("kind-poll") };
  if (round?.tie_break && you.out) return { title: round.heading };
  if (!mark || (!yours.answer.length && !yours.text)) return { title: t("web-unanswered") };
  if (mark.near) return { title: t("answer-near") };
  return { title: mark.right ? t("verdict-correct") : t("verdict-wrong"), right: mark.right };
}

/** What to say once there is an answer, or while none can be given. */
function waiting({ view, question, given, timeUp }: Asked): string | undefined {
  const answer = spelt(question, given, view.yours?.text);
  if (answer)
    return holdsAnswers(view)
      ? t("web-paper-saved", { answer })
      : t("web-room-locked-in", { answer });
  if (view.you.late) return t("room-joined-late");
  if (view.you.out && view.round?.tie_break) return t("seat-watch-tie");
  if (view.scene.closed) return t("web-room-seen");
  if (timeUp) return t("web-room-time-up");
  return view.scene.phase === "reading" ? t("web-room-reading") : undefined;
}

function Choosing(props: Asked) {
  const { view, question, moves, given, open } = props;
  const { contest, reveal, room } = view;
  const usual = holdsAnswers(view) ? t("web-paper-tap") : t("web-room-tap");
  const advice = howToAnswer(question.kind) ?? (contest ? t("web-room-tap-along") : usual);
  const isPoll = question.kind === "poll";
  return (
    <>
      <Responding
        question={asked(question)}
        room={room.code}
        standing={contest ? [...contest.standing, ...given] : undefined}
        missed={missedOptions(contest?.aids ?? [])}
        picked={given}
        locked={!moves.sending && !open}
        right={reveal?.right}
        tags={isPoll ? reveal?.spread.map(String) : undefined}
        onSelect={open ? (option) => moves.make({ type: "answer", options: [option] }) : undefined}
      />
      {!reveal && (
        <Status
          moves={moves}
          done={given.length > 0}
          said={waiting(props) ?? (open ? advice : undefined)}
        />
      )}
    </>
  );
}

/** Names this question of this room, for what is kept over a reload. */
const placeOf = ({ view }: Asked) => `${view.room.code}.${view.scene.question}`;

/** Several options, or all of them in order. Nothing is sent until they are locked in. */
function Picking(props: Asked) {
  const { view, question, moves, given, open } = props;
  const { reveal, room } = view;
  const picks = usePicks(placeOf(props), question, given);
  const picked = open ? picks.picked : given;
  const isUnsent = open && picks.isDraft;
  const isOrder = WAYS[question.kind] === "order";
  const send = async () =>
    (await moves.make({ type: "answer", options: picked })) && picks.forget();
  const confirm = isUnsent && picks.isWhole ? send : undefined;
  useKeys((key) => {
    const isUndo = isOrder && key === "backspace";
    if (isUndo && open) picks.undo();
    return isUndo;
  });
  const sofar = picked.length
    ? t("web-room-your-order", { answer: spelt(question, picked) })
    : t("web-room-tap-order");
  const advice = isOrder ? sofar : howToAnswer(question.kind);
  return (
    <>
      <div class="phone-ordering">
        <Responding
          question={asked(question)}
          room={room.code}
          picked={picked}
          right={reveal?.right}
          locked={!open && !moves.sending}
          onSelect={open ? picks.pick : undefined}
          onConfirm={confirm}
        />
      </div>
      {reveal && isOrder && given.length > 0 && <p class="phone-aside">{sofar}</p>}
      {!reveal && (
        <Status
          moves={moves}
          done={given.length > 0 && !isUnsent}
          said={(!isUnsent && waiting(props)) || advice}
        >
          {open && (
            <>
              {isOrder && (
                <Button icon={undo} aria-disabled={!picked.length} onClick={picks.undo}>
                  {t("web-room-undo")}
                </Button>
              )}
              <Button tone="primary" big aria-disabled={!confirm} onClick={confirm}>
                {t("key-lock-in")}
              </Button>
            </>
          )}
        </Status>
      )}
    </>
  );
}

function Writing(props: Asked) {
  const { view, question, moves, open } = props;
  const { reveal, room, yours } = view;
  return (
    <>
      <div class="phone-writing">
        <Responding question={asked(question)} room={room.code} right={reveal?.right} />
        {open && (
          <WrittenForm
            kind={question.kind}
            name={placeOf(props)}
            given={yours?.text}
            error={moves.refusal}
            onWritten={(text) => moves.make({ type: "write", text })}
          />
        )}
        {reveal && yours?.text && (
          <p class="phone-aside">{t("review-you-said", { option: yours.text })}</p>
        )}
      </div>
      {!reveal && (
        <Status
          moves={{ ...moves, refusal: open ? undefined : moves.refusal }}
          done={!!yours?.text}
          said={waiting(props)}
        />
      )}
    </>
  );
}
