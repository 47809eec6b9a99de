import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { useLastAnswer } from "../../game/last-answer";
import type { Send } from "../../game/use-game";
import { underQuestion, useMusic } from "../../music/player";
import { announce } from "../../shell/announce";
import { useAtom } from "../../shell/atom";
import { useKeys } from "../../shell/keys";
import { play } from "../../shell/sound";
import { t } from "../../shell/words";
import { adviceTags, type Cue, missedOptions } from "../../stage/cue";
import { Ladder } from "../../stage/ladder";
import { letter } from "../../stage/letters";
import { Lifelines } from "../../stage/lifelines";
import { Question, readOut } from "../../stage/question";
import { Stage } from "../../stage/stage";
import { Button } from "../../ui/button";
import { Finale } from "./finale";
import { musicWanted } from "./music";
import { Panel, usePanel } from "./panels";
import { Scene, Stakes } from "./scene";
import { cueFor } from "./script";
import { useSuspense } from "./suspense";
import "./show.css";

type View = Schema["QuizView"];

interface Props {
  game: Schema["Game"];
  view: View;
  seenAt: number;
  notices: string[];
  busy: boolean;
  send: Send;
}

export function Show(props: Props) {
  const { game, view } = props;
  const [closed, close] = useLastAnswer(game, view.phase === "over");
  // Someone who leaves after a right answer has no question left to see revealed.
  const left = view.result?.ending === "walked_away" && typeof view.reveal?.chosen === "number";
  if (view.result && (closed || left))
    return <Finale game={game} view={view} result={view.result} />;
  return <Seat {...props} onClose={close} />;
}

/** Tells apart the questions of one game, in whatever language. */
function questionKey({ number, lifelines }: View): string {
  return `${number} ${lifelines.some((one) => one.lifeline === "flip" && one.state === "spent")}`;
}

/** Sounds each cue once, and has a screen reader say it. */
function useCue(view: View, locked: boolean, cue: Cue, notices: string[]) {
  const aid = view.aids.at(-1);
  useEffect(() => {
    if (cue.sound) play(cue.sound);
    announce(cue.headline, ...cue.lines);
    if (locked || view.reveal) return;
    const named = (option: number) => `${letter(option)}: ${view.question.options[option]}.`;
    if (!aid || aid.type === "flip") announce(...notices, view.stakes, readOut(view.question));
    if (aid?.type === "fifty") announce(...view.standing.map(named));
  }, [questionKey(view), view.phase, view.aids.length, locked]);
}

function Seat({ onClose, ...props }: Props & { onClose: () => void }) {
  const { seenAt, busy, send } = props;
  const { view, locked, settling, lockIn, skip } = useSuspense(props.view, send);
  const panel = usePanel(props.view, send);
  const [choice, setChoice] = useState<{ question: string; option: number }>();
  const { phase, reveal, standing } = view;
  const question = questionKey(view);
  const picked = standing.find((one) => one === choice?.option && question === choice.question);
  const selected = reveal ? (reveal.chosen ?? view.result?.idle_guess ?? undefined) : picked;
  const notices = view.number === 1 && phase === "asking" && !locked ? props.notices : [];
  const cue = cueFor(view, locked ? picked : undefined);
  const bed = reveal
    ? undefined
    : underQuestion(view.number, view.ladder.length, view.clock, seenAt);
  useMusic(useAtom(musicWanted), locked ? { slot: "suspense" } : bed);
  useCue(view, locked, cue, notices);
  useEffect(() => scrollTo(0, 0), [question, phase]);

  const next = () => send({ type: "next" });
  const onward = ((): { label: string; act?: () => void } => {
    if (locked) return { label: t("key-skip"), act: skip };
    if (phase === "over") return { label: t("key-continue"), act: settling ? undefined : onClose };
    if (reveal) return { label: t("key-next-question"), act: settling ? undefined : next };
    if (picked === undefined) return { label: t("web-quiz-choose") };
    const label = t("web-quiz-lock", { letter: letter(picked) });
    return { label, act: busy ? undefined : () => lockIn(picked) };
  })();
  useKeys((key) => {
    if (key === "escape") skip();
    return false;
  });
  const mayLeave = !locked && view.allowed.walk_away;

  return (
    <Stage mood={cue.mood}>
      <div class="show">
        <div class="show-seat">
          <Stakes view={view} onOpen={panel.open} />
          <Scene cue={cue} notices={notices} clock={locked ? null : view.clock} seenAt={seenAt} />
          <Question
            own
            key={question}
            question={view.question}
            standing={standing}
            missed={missedOptions(view.aids)}
            selected={selected}
            locked={locked}
            answer={reveal?.answer}
            tags={adviceTags(view.question.options, view.aids)}
            onSelect={locked || reveal ? undefined : (option) => setChoice({ question, option })}
            onConfirm={onward.act}
          />
          <Lifelines
            lifelines={view.lifelines}
            onUse={!locked && view.allowed.lifelines.length ? panel.call : undefined}
          />
          <div class="dock" data-wanted={picked !== undefined || !!reveal}>
            {phase === "parting" ? (
              <Button disabled={locked} onClick={next}>
                {t("key-just-tell-me")}
              </Button>
            ) : (
              <Button disabled={!mayLeave} onClick={() => panel.open("leave")}>
                {t("key-walk-away")}
              </Button>
            )}
            <Button
              tone={locked ? "plain" : "primary"}
              big
              aria-disabled={!onward.act}
              onClick={onward.act}
            >
              {onward.label}
            </Button>
          </div>
        </div>
        <div class="show-ladder">
          <Ladder rungs={view.ladder} number={view.number} correct={view.correct} />
        </div>
      </div>
      {panel.name && <Panel name={panel.name} {...{ view, seenAt, send }} onClose={panel.close} />}
    </Stage>
  );
}
