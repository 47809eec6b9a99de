import check from "@phosphor-icons/core/bold/check-bold.svg";
import eye from "@phosphor-icons/core/bold/eye-bold.svg";
import blind from "@phosphor-icons/core/bold/eye-slash-bold.svg";
import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import speaker from "@phosphor-icons/core/fill/speaker-high-fill.svg";
import type { Schema } from "../../api/client";
import { mediaSource } from "../../api/media";
import { Face } from "../../cards/picture";
import { brief } from "../../number/figures";
import { Countdown } from "../../room/countdown";
import { progress, roundAndWorth } from "../../room/shown";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Rich } from "../../ui/rich";
import { Sign } from "../../ui/sign";
import { Buzzers } from "./buzzers";
import { useConsole } from "./context";
import { SeatControls } from "./hot-seat";
import "./question.css";

/** The question or the race, as the host follows it. */
export function Asked() {
  const { code, view, state, send, order } = useConsole();
  const { question, race, tally, reveal, key, climb } = view;
  const name = reveal?.best[0]?.name;
  const told = reveal ?? key;
  return (
    <Card class="desk-asked">
      <div class="desk-status">
        <div>
          <p class="muted">
            {climb?.stakes ?? [progress(view), roundAndWorth(view)].filter(Boolean).join(" · ")}
          </p>
          {!reveal && !!tally?.expected && (
            <p>{t("web-desk-answered", { answered: tally.answered, expected: tally.expected })}</p>
          )}
          {!!reveal?.answered && question?.kind !== "poll" && (
            <p>
              {t("web-report-right-of", { correct: reveal.correct, answered: reveal.answered })}
            </p>
          )}
        </div>
        <Countdown view={view} at={state.clockAt} quiet />
      </div>
      <h2 class="user-text">
        <Rich text={question?.text ?? (race && goal(race))} />
      </h2>
      {question && <Picture code={code} media={question.media} />}
      {question && (
        <Options
          {...question}
          right={told?.right}
          spread={reveal?.spread}
          contest={view.contest ?? undefined}
        />
      )}
      {told && (
        <div class="desk-told" role="status">
          <strong>
            <Rich text={told.said} />
          </strong>
          {reveal?.nearest && <p>{reveal.nearest}</p>}
          {told.explanation && (
            <p>
              <Rich text={told.explanation} />
            </p>
          )}
          {reveal?.void && <p class="tag">{t("web-report-voided")}</p>}
          {name && <p>{race ? t("web-desk-fewest", { name }) : t("web-desk-fastest", { name })}</p>}
        </div>
      )}
      {view.buzzes && !reveal && <Buzzers buzzes={view.buzzes} />}
      <div class="row desk-controls">
        {view.contest && <SeatControls contest={view.contest} />}
        {!reveal && (
          <Button icon={key ? blind : eye} onClick={() => send({ type: "peek", show: !key })}>
            {key ? t("web-desk-unpeek") : t("web-desk-peek")}
          </Button>
        )}
        {!reveal && question?.media && question.media.kind !== "picture" && (
          <Button icon={speaker} onClick={() => order({ type: "clip" })}>
            {t("web-desk-clip")}
          </Button>
        )}
      </div>
    </Card>
  );
}

function goal(race: Schema["Race"]): string {
  if (race.type === "cards") return t("web-home-cards");
  return t("web-desk-find", { low: brief(race.range.low), high: brief(race.range.high) });
}

export function Picture({ code, media }: { code: string; media?: Schema["Media"] | null }) {
  if (media?.kind !== "picture") return null;
  const source = mediaSource(media, code);
  return <img class="desk-picture" src={source} alt={media.description ?? t("web-picture")} />;
}

/** Lettered options, with whatever is known of them. */
export function Options(props: {
  options: string[];
  ordering: boolean;
  call?: Schema["Call"] | null;
  right?: number[];
  spread?: number[];
  contest?: Schema["Contest"];
}) {
  const { options, ordering, right = [], spread = [], contest } = props;
  const { code } = useConsole();
  const total = spread.reduce((sum, count) => sum + count, 0);
  if (!options.length) return null;
  return (
    <ul class="desk-options">
      {options.map((text, option) => {
        const place = right.indexOf(option);
        const gone = contest && !contest.standing.includes(option) && place < 0;
        return (
          <li
            key={option}
            data-right={(place >= 0 && !ordering) || undefined}
            data-gone={gone || undefined}
            data-locked={contest?.locked === option || undefined}
            style={{ "--share": total && (spread[option] ?? 0) / total }}
          >
            <b>{letter(option)}</b> <Face face={props.call?.faces[option]} room={code} />
            <span class="user-text">
              <Rich text={text} />
            </span>
            {gone && <span class="unseen">{t("web-option-gone")}</span>}
            {contest?.locked === option && <Sign shape={lock} said={t("web-option-locked")} />}
            {place >= 0 && !ordering && <Sign shape={check} said={t("web-option-right")} />}
            {place >= 0 && ordering && <b>{t("web-desk-nth", { place: place + 1 })}</b>}
            {total > 0 && <b>{spread[option]}</b>}
          </li>
        );
      })}
    </ul>
  );
}
