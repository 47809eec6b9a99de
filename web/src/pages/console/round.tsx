import star from "@phosphor-icons/core/fill/star-fill.svg";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { Countdown } from "../../room/countdown";
import { progress } from "../../room/shown";
import { keep, kept } from "../../shell/kept";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Rich } from "../../ui/rich";
import { useConsole } from "./context";
import { byHand } from "./entries";
import { Picture } from "./question";

export const BETWEEN: Schema["RoomPhase"][] = ["title", "slide", "interval", "wager", "checking"];

/** What the room is looking at while no one question is on the stage. */
export function Between({ round }: { round: Schema["RoomRound"] }) {
  const { code, scene, view, state } = useConsole();
  const { heading, title, rules, slide, staking } = round;
  const titles: Partial<Record<Schema["RoomPhase"], string>> = {
    slide: t("web-night-slide"),
    interval: t("web-night-interval"),
    wager: `${t("web-wager-call")} · ${progress(view)}`,
    checking: t("night-check"),
  };
  const tally = scene.phase === "wager" || scene.phase === "checking" ? view.tally : undefined;
  return (
    <Card title={titles[scene.phase] ?? [heading, title].filter(Boolean).join(" · ")}>
      <Countdown view={view} at={state.clockAt} quiet />
      {[...rules, staking, slide?.text].filter(Boolean).map((line) => (
        <p key={line} class="user-text">
          {line}
        </p>
      ))}
      <Picture code={code} media={slide?.media} />
      {tally && (
        <p>{t("web-desk-answered", { answered: tally.answered, expected: tally.expected })}</p>
      )}
      {scene.phase === "checking" && (
        <ol class="desk-help">
          {view.paper?.map(({ question, number, asked }) => (
            <li key={question} value={number} class="user-text">
              <Rich text={asked.text} />
            </li>
          ))}
        </ol>
      )}
      {scene.phase === "title" && round.takes_jokers && <Jokers round={round} />}
    </Card>
  );
}

/** Those with phones play their own. */
function Jokers({ round }: { round: Schema["RoomRound"] }) {
  const console = useConsole();
  const seats = byHand(console).filter(({ joker }) => joker === "unplayed" || joker === "played");
  return (
    <>
      <p role="status">
        {round.jokers.length
          ? t("web-joker-by", { names: round.jokers.join(", ") })
          : t("web-joker-call")}
      </p>
      <div class="row">
        {seats.map((seat) => (
          <JokerButton key={seat.name} seat={seat} />
        ))}
      </div>
    </>
  );
}

export function JokerButton({ seat: { name, joker } }: { seat: Schema["RosterSeat"] }) {
  const { order, view } = useConsole();
  const played = joker === "played";
  if (!view.round?.takes_jokers || !(played || joker === "unplayed")) return null;
  return (
    <Button
      icon={star}
      tone={played ? "primary" : "plain"}
      aria-pressed={played}
      onClick={() => order({ type: "joker", name, played: !played })}
    >
      {t("web-joker-of", { name })}
    </Button>
  );
}

/** Asks, once, what speed is to count for now that someone has no phone. Until then nothing changes. */
export function SpeedQuestion() {
  const { code, controls, room, order } = useConsole();
  const memory = `speed-asked.${code}`;
  const [asked, setAsked] = useState(kept<boolean>(memory));
  if (asked || !controls.by_hand || !controls.speed || !controls.any_phone || room.game !== "quiz")
    return null;
  const answer = (on: boolean) => {
    keep(memory, true);
    setAsked(true);
    if (!on) order({ type: "speed", on });
  };
  return (
    <div class="desk-notice">
      <p role="status">{t("web-desk-speed-question")}</p>
      <Button onClick={() => answer(true)}>{t("web-desk-speed-keep")}</Button>
      <Button onClick={() => answer(false)}>{t("web-desk-speed-drop")}</Button>
    </div>
  );
}

export function TieBreak() {
  const { controls, orderNow } = useConsole();
  if (!controls.tied.length) return null;
  return (
    <div class="desk-notice">
      <p role="status">{t("web-desk-tied", { names: controls.tied.join(", ") })}</p>
      <Button onClick={() => orderNow({ type: "tie_break" })}>{t("web-desk-tie-break")}</Button>
    </div>
  );
}
