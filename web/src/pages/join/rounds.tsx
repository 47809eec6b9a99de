import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { Countdown } from "../../room/countdown";
import { progress, roundAndWorth } from "../../room/shown";
import { readCount } from "../../shell/figures";
import { t } from "../../shell/words";
import { Media } from "../../stage/media";
import { Button } from "../../ui/button";
import { Field } from "../../ui/field";
import { Title } from "./interludes";
import { Joker } from "./joker";
import { type Screen, useMoves } from "./moves";
import { rankSaid, Status, Top, TopThree, useSaid } from "./parts";
import "./night.css";

type Props = Screen & { round: Schema["RoomRound"] };

export function TitleCard(props: Props) {
  const { heading, title, rules } = props.round;
  return (
    <div class="phone-middle">
      {title && <p class="muted">{heading}</p>}
      <Title title={title ?? heading} />
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      <Joker {...props} />
    </div>
  );
}

export function Slide({ view, round: { slide } }: Props) {
  const [first = "", ...rest] = slide?.text.split("\n") ?? [];
  return (
    <div class="phone-middle">
      {slide?.media && <Media media={slide.media} room={view.room.code} />}
      <Title title={first || t("web-night-slide")} />
      <p class="phone-lines">{rest.join("\n")}</p>
    </div>
  );
}

export function Interval({ view, clockAt }: Screen) {
  return (
    <div class="phone-middle">
      <Title title={t("web-night-interval")} />
      <Countdown view={view} at={clockAt} quiet />
      <p class="phone-name lozenge">{rankSaid(view)}</p>
      <TopThree view={view} />
    </div>
  );
}

/** A stake on a question that nobody has seen. It can be changed until the question is shown. */
export function Wagering(props: Props) {
  const { view, round } = props;
  const most = view.you.most_wager ?? 0;
  const made = view.yours?.wager ?? undefined;
  const moves = useMoves(props);
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  useSaid(round.staking);
  const stake = (points: number) => {
    const fits = points >= 0 && points <= most;
    setError(fits ? undefined : t("web-wager-range", { most }));
    if (fits) moves.make({ type: "wager", points });
  };
  const submit = (event: Event) => {
    event.preventDefault();
    stake(typed.trim() ? readCount(typed) : Number.NaN);
  };
  return (
    <>
      <Top {...props} title={progress(view)}>
        <p class="muted">{roundAndWorth(view)}</p>
      </Top>
      <form class="phone-middle" onSubmit={submit}>
        <h2>{round.staking}</h2>
        <p class="muted">{t("web-wager-hint")}</p>
        <div class="phone-buttons">
          {[...new Set([0, Math.ceil(most / 2), most])].map((points) => (
            <Button
              key={points}
              tone={points === made ? "primary" : "plain"}
              onClick={() => stake(points)}
            >
              {t("web-room-points", { count: points })}
            </Button>
          ))}
        </div>
        <Field
          label={t("web-wager-range", { most })}
          inputMode="numeric"
          autocomplete="off"
          value={typed}
          error={error}
          onValue={setTyped}
        />
        <Button type="submit">{t("web-wager-make")}</Button>
      </form>
      <Status
        moves={moves}
        done={made !== undefined}
        said={made === undefined ? undefined : t("wager-made", { count: made })}
      />
    </>
  );
}
