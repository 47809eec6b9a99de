import undo from "@phosphor-icons/core/bold/arrow-u-up-left-bold.svg";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { readCount } from "../../shell/figures";
import { useKeys } from "../../shell/keys";
import { t } from "../../shell/words";
import { aidCue } from "../../stage/cue";
import { letter } from "../../stage/letters";
import { Lifelines } from "../../stage/lifelines";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Segmented } from "../../ui/segmented";
import { Ask, type Console, Panel, useConsole } from "./context";
import { Letters } from "./letters";
import { Pick, Seats, SetChoice } from "./pick";

type Props = { contest: Schema["Contest"] };

/** A move for the contestant, or for their friend. */
const act = ({ orderNow }: Console, move: Schema["RoomAct"]) =>
  orderNow({ type: "for", act: move });

export const choosing = ({ view }: Console): boolean => !!view.climb?.allowed.lock_in;

/** Locks an option in for the contestant, and says whether it could be. */
export function lockIn(console: Console, option: number): boolean {
  const may = choosing(console) && !!console.view.contest?.standing.includes(option);
  if (may) act(console, { type: "answer", options: [option] });
  return may;
}

export function HotSeat({ contest }: Props) {
  const console = useConsole();
  const { climb, tally, reveal } = console.view;
  useKeys((key) => key.length === 1 && lockIn(console, key.toUpperCase().charCodeAt(0) - 65));
  const votes = contest.waiting?.type === "vote" && tally;
  return (
    <Card title={t("web-desk-in-seat", { name: contest.name })}>
      {console.scene.phase === "intro" && (
        <>
          <SetChoice />
          <Button class="unstretched" onClick={() => console.open(<Pick />)}>
            {t("web-desk-pick-other")}
          </Button>
        </>
      )}
      {climb && (
        <p class="row">
          <b>{t("stage-winnings", { prize: climb.winnings })}</b>
          <span class="muted">{t("stage-safe", { prize: climb.safe })}</span>
        </p>
      )}
      <div class="desk-script" role="status">
        {!reveal?.void && climb?.remarks.map((remark) => <p key={remark}>{remark}</p>)}
        {contest.aids.map((aid, index) => (
          <p key={index}>{told(aid)}</p>
        ))}
        {contest.result && <p>{contest.result.farewell}</p>}
      </div>
      {votes && (
        <p>
          {t("web-desk-votes", { count: tally.voters })}{" "}
          {shares(
            contest.standing.map((option) => ({ option, percent: tally.votes[option] ?? 0 })),
          )}
        </p>
      )}
    </Card>
  );
}

const shares = (all: Schema["Share"][]) =>
  all.map(({ option, percent }) => `${letter(option)} ${percent}%`).join(" · ");

function told(aid: Schema["Aid"]): string | undefined {
  if (aid.type === "poll") return `${t("chip-audience")}: ${shares(aid.shares)}`;
  if (aid.type === "friend") return `${t("chip-phone")}: ${aid.says}`;
  if (aid.type === "expert") return `${t("chip-expert")}: ${aid.says}`;
  return aid.type === "fifty" ? undefined : aidCue([aid], []).lines.join(" ");
}

/** What the host can do for the contestant just now. */
export function SeatControls({ contest }: Props) {
  const console = useConsole();
  const { view, orderNow, open } = console;
  const { waiting, locked, standing, name, result } = contest;
  const allowed = view.climb?.allowed;
  const options = view.question?.options ?? [];
  const walk = (
    <Ask
      title={t("key-walk-away")}
      warning={t("web-desk-walk-warning", { name, prize: view.climb?.winnings ?? "" })}
      onYes={() => act(console, { type: "walk" })}
    />
  );
  return (
    <>
      {choosing(console) && (
        <div class="row">
          <b>{t("key-lock-in")}</b>
          <Letters
            label={t("key-lock-in")}
            options={options}
            standing={standing}
            onChosen={([option = -1]) => lockIn(console, option)}
          />
        </div>
      )}
      {choosing(console) && !result && (
        <Lifelines
          lifelines={view.lifelines}
          onUse={
            allowed?.lifelines.length
              ? (lifeline) => act(console, { type: "lifeline", lifeline })
              : undefined
          }
        />
      )}
      {allowed?.walk_away && <Button onClick={() => open(walk)}>{t("key-walk-away")}</Button>}
      {waiting?.type === "vote" && (
        <Button onClick={() => open(<Hands />)}>{t("web-desk-hands")}</Button>
      )}
      {waiting?.type === "friend" && !!view.tally?.online && (
        <Button onClick={() => open(<Ring />)}>{t("web-desk-ring")}</Button>
      )}
      {waiting?.type === "call" && <p>{t("web-desk-ringing", { name: waiting.name })}</p>}
      {waiting && waiting.type !== "vote" && (
        <Button onClick={() => open(<Advice />)}>{t("web-desk-advice")}</Button>
      )}
      {waiting && (
        <Button onClick={() => orderNow({ type: "simulate" })}>{t("web-desk-simulate")}</Button>
      )}
      {allowed?.take_back && (
        <Button icon={undo} onClick={() => orderNow({ type: "take_back" })}>
          {typeof locked === "number" && result?.ending !== "walked_away"
            ? t("web-desk-take-back", { letter: letter(locked) })
            : t("web-desk-play-on")}
        </Button>
      )}
    </>
  );
}

function Hands() {
  const { view, order, open } = useConsole();
  const options = view.question?.options ?? [];
  const [typed, setTyped] = useState(options.map(() => ""));
  const counts = typed.map((text) => (text.trim() ? readCount(text) : 0));
  const standing = view.contest?.standing ?? [];
  const save = async () => {
    if (!counts.some(Number.isNaN) && (await order({ type: "hands", counts }))) open();
  };
  return (
    <Panel title={t("web-desk-hands")}>
      <Form onSubmit={save}>
        <p class="muted">{t("web-desk-hands-hint")}</p>
        <div class="desk-hands">
          {standing.map((option, at) => (
            <Field
              key={option}
              label={`${letter(option)}: ${options[option]}`}
              inputMode="numeric"
              maxLength={6}
              autofocus={at === 0}
              placeholder="0"
              value={typed[option]}
              error={Number.isNaN(counts[option]) ? t("web-desk-hands-count") : undefined}
              onValue={(text) => setTyped((all) => all.with(option, text))}
            />
          ))}
        </div>
        <Button type="submit" tone="primary">
          {t("web-desk-hands-yes")}
        </Button>
      </Form>
    </Panel>
  );
}

function Ring() {
  const console = useConsole();
  const { roster, contest } = console.view;
  const friends = roster?.seats.filter(({ name, online }) => online && name !== contest?.name);
  const ring = async (name: string) =>
    (await act(console, { type: "ring", name })) && console.open();
  return (
    <Panel title={t("web-desk-ring")}>
      <Seats seats={friends ?? []} onSeat={ring} />
    </Panel>
  );
}

function Advice() {
  const console = useConsole();
  const { question, contest } = console.view;
  const [confidence, setConfidence] = useState<Schema["Confidence"]>("fairly");
  const advise = async ([option = 0]: number[]) =>
    (await act(console, { type: "advise", option, confidence })) && console.open();
  return (
    <Panel title={t("web-desk-advice")}>
      <Segmented<Schema["Confidence"]>
        label={t("web-desk-how-sure")}
        choices={[
          { value: "guessing", label: t("web-desk-guessing") },
          { value: "fairly", label: t("web-desk-fairly") },
          { value: "sure", label: t("web-desk-sure") },
        ]}
        value={confidence}
        onValue={setConfidence}
      />
      <div>
        <p class="desk-label">{t("web-desk-friend-says")}</p>
        <Letters
          label={t("web-desk-friend-says")}
          options={question?.options ?? []}
          standing={contest?.standing}
          onChosen={advise}
        />
      </div>
    </Panel>
  );
}
