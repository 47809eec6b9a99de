import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import type { Send } from "../../game/use-game";
import { t } from "../../shell/words";
import { Call } from "../../stage/call";
import { ClockNote } from "../../stage/clock";
import { Ladder } from "../../stage/ladder";
import { LIFELINE_ICONS } from "../../stage/lifelines";
import { Poll } from "../../stage/poll";
import { Button } from "../../ui/button";
import { Confirm, Dialog } from "../../ui/dialog";
import { Icon } from "../../ui/icon";
import "./panels.css";

type View = Schema["QuizView"];
type Name = "ladder" | "help" | "advice" | "leave";

const endsInAdvice = ({ aids }: View) =>
  ["poll", "friend", "expert"].includes(aids.at(-1)?.type ?? "");

/** Which dialog is over the stage. All but the one that asks about leaving hold the clock. */
export function usePanel(view: View, send: Send) {
  const [name, setName] = useState<Name>();
  const release = () => view.clock && send({ type: "release" });

  // A page opened on a held clock goes back to the advice, or else lets the clock run.
  useEffect(() => {
    if (view.clock?.running !== false) return;
    if (endsInAdvice(view)) setName("advice");
    else release();
  }, []);
  useEffect(() => () => setName(undefined), [view.phase, view.number]);

  return {
    name,
    open(opened: Exclude<Name, "advice">) {
      setName(opened);
      if (view.clock && opened !== "leave") send({ type: "hold" });
    },
    close() {
      setName(undefined);
      if (name !== "leave") release();
    },
    async call(lifeline: Schema["Lifeline"]) {
      const after = (await send({ type: "lifeline", lifeline }))?.view;
      if (after?.type === "quiz" && endsInAdvice(after)) setName("advice");
    },
  };
}

interface Props {
  name: Name;
  view: View;
  seenAt: number;
  send: Send;
  onClose: () => void;
}

export function Panel({ name, view, seenAt, send, onClose }: Props) {
  if (name === "leave") {
    return (
      <Confirm
        title={t("key-walk-away")}
        yes={t("key-walk-away")}
        no={t("key-stay")}
        onClose={onClose}
        onConfirm={() => {
          onClose();
          send({ type: "quit" });
        }}
      >
        <p>{t("web-quiz-leave", { prize: view.winnings })}</p>
      </Confirm>
    );
  }
  const [title, content] = contents(name, view) ?? [];
  if (!title) return null;
  return (
    <Dialog title={title} onClose={onClose}>
      {content}
      <div class="panel-foot">
        {view.clock && <ClockNote clock={view.clock} seenAt={seenAt} />}
        <Button tone="primary" onClick={onClose}>
          {t("web-quiz-back")}
        </Button>
      </div>
    </Dialog>
  );
}

function contents(name: Name, view: View): [title: string, ComponentChildren] | undefined {
  if (name === "help") return [t("quiz-help-title"), <Help key={name} view={view} />];
  if (name === "ladder") {
    const { ladder, number, correct } = view;
    return [t("ladder-title"), <Ladder key={name} rungs={ladder} {...{ number, correct }} />];
  }
  const aid = view.aids.at(-1);
  if (aid?.type === "poll") {
    const poll = <Poll shares={aid.shares} options={view.question.options} />;
    return [t("lifeline-audience"), poll];
  }
  if (aid?.type === "friend") return [t("lifeline-phone"), <Call key={name} aid={aid} />];
  if (aid?.type === "expert") return [t("lifeline-expert"), <Call key={name} aid={aid} />];
  return undefined;
}

function Help({ view }: { view: View }) {
  return (
    <>
      <p>{view.rules}</p>
      <p class="muted">{t("web-quiz-controls")}</p>
      <ul class="panel-lifelines">
        {view.lifelines.map(({ lifeline, name, effect, state_said }, index) => (
          <li key={lifeline}>
            <Icon shape={LIFELINE_ICONS[lifeline]} />
            <p>
              <b>{name}</b> ({state_said})<br />
              <span class="muted">{effect}</span>
            </p>
            <kbd>{index + 1}</kbd>
          </li>
        ))}
      </ul>
    </>
  );
}
