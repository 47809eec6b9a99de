import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { asked } from "../../room/shown";
import { play } from "../../shell/sound";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { LIFELINE_ICONS } from "../../stage/lifelines";
import { Question } from "../../stage/question";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Heading } from "../../ui/page";
import { type Screen, useMoves } from "./moves";
import { Status } from "./parts";

const RING_EVERY_MS = 2000;
const RINGS = 5;

type Props = Screen & { question: Schema["RoomQuestion"]; contest: Schema["Contest"] };

/** A browser refuses a page that has not been touched, and an iPhone cannot do it at all. */
function buzz(pattern: number[]): void {
  if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(pattern);
}

function Summons({ icon, title, ringing }: { icon: string; title: string; ringing?: boolean }) {
  useEffect(() => scrollTo(0, 0), []);
  return (
    <div class="phone-summons" data-ringing={ringing}>
      <Icon shape={icon} />
      <Heading title={title} />
    </div>
  );
}

/** Ask the Audience. A vote is apart from the player's own answer. */
export function Voting(props: Props) {
  const { view, question, contest } = props;
  const moves = useMoves(props);
  const vote =
    moves.sending?.type === "vote" ? moves.sending.option : (view.yours?.vote ?? undefined);
  const { late } = view.you;
  const open = vote === undefined && !view.scene.paused && !late;
  const advice = late ? t("room-joined-late") : t("web-room-tap-vote");
  useEffect(() => buzz([150]), []);
  return (
    <>
      <Summons
        icon={LIFELINE_ICONS.audience}
        title={t("web-room-asks-audience", { name: contest.name })}
      />
      <Question
        question={asked(question)}
        room={view.room.code}
        standing={contest.standing}
        selected={vote}
        locked={!moves.sending}
        onSelect={open ? (option) => moves.make({ type: "vote", option }) : undefined}
      />
      <Status
        moves={moves}
        done={vote !== undefined}
        said={vote === undefined ? advice : t("web-room-voted", { letter: letter(vote) })}
      />
    </>
  );
}

/** Phone a Friend, on the friend's phone. It rings until they touch an option. */
export function Ringing(props: Props) {
  const { view, question, contest } = props;
  const moves = useMoves(props);
  const [option, setOption] = useState<number>();
  const ringing = option === undefined;
  useEffect(() => {
    if (!ringing) return;
    const ring = () => {
      play("ring");
      buzz([300, 200, 300]);
    };
    const timers = Array.from({ length: RINGS }, (_, count) =>
      setTimeout(ring, count * RING_EVERY_MS),
    );
    return () => timers.forEach(clearTimeout);
  }, [ringing]);
  const degrees = [
    ["sure", t("web-room-sure")],
    ["fairly", t("web-room-fairly")],
    ["guessing", t("web-room-guessing")],
  ] as const;
  return (
    <>
      <Summons
        icon={LIFELINE_ICONS.phone}
        title={t("web-room-ringing", { name: contest.name })}
        ringing={ringing}
      />
      <Question
        question={asked(question)}
        room={view.room.code}
        standing={contest.standing}
        selected={option}
        onSelect={setOption}
      />
      <Status
        moves={moves}
        said={
          ringing ? t("web-room-tap-advice") : t("web-room-how-sure", { letter: letter(option) })
        }
      >
        {!ringing &&
          degrees.map(([confidence, label]) => (
            <Button
              key={confidence}
              onClick={() => moves.make({ type: "advise", option, confidence })}
            >
              {label}
            </Button>
          ))}
      </Status>
    </>
  );
}
