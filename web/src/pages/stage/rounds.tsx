import star from "@phosphor-icons/core/fill/star-fill.svg";
import type { Schema } from "../../api/client";
import { mediaSource } from "../../api/media";
import { Countdown } from "../../room/countdown";
import type { Shown } from "../../room/shown";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { Icon } from "../../ui/icon";
import { Rich } from "../../ui/rich";
import { Boards } from "./interludes";
import { Tally } from "./parts";
import "./rounds.css";

type Props = { view: Shown; round: Schema["RoomRound"]; clockAt: number };

export function TitleCard({ round }: Props) {
  const { heading, title, rules, takes_jokers, jokers } = round;
  return (
    <div class="tv-middle tv-title">
      {title && <p class="tv-hint">{heading}</p>}
      <h2 class="tv-headline">{title ?? heading}</h2>
      {rules.map((rule) => (
        <p key={rule}>{rule}</p>
      ))}
      {takes_jokers && (
        <p class="tv-hint">
          <Icon shape={star} />{" "}
          {jokers.length ? t("web-joker-by", { names: jokers.join(", ") }) : t("web-joker-call")}
        </p>
      )}
    </div>
  );
}

export function Slide({ view, round: { slide } }: Props) {
  const [first, ...rest] = slide?.text.split("\n") ?? [];
  return (
    <div class="tv-middle tv-slide">
      {first && <h2 class="tv-headline">{first}</h2>}
      {slide?.media?.kind === "picture" && (
        <div class="tv-frame-picture">
          <img
            src={mediaSource(slide.media, view.room.code)}
            alt={slide.media.description ?? t("web-picture")}
          />
        </div>
      )}
      {rest.length > 0 && <p>{rest.join("\n")}</p>}
    </div>
  );
}

export function Interval({ view, clockAt }: Omit<Props, "round">) {
  return (
    <div class="tv-middle">
      <div class="tv-line">
        <h2 class="tv-headline">{t("web-night-interval")}</h2>
        <Countdown view={view} at={clockAt} quiet />
      </div>
      <Boards view={view} />
    </div>
  );
}

export function Wagering({ view, round }: Props) {
  return (
    <div class="tv-middle tv-title">
      <h2 class="tv-headline">{t("web-wager-call")}</h2>
      <p>{round.staking}</p>
      <p class="tv-hint">{t("web-wager-hint")}</p>
      <Tally view={view} />
    </div>
  );
}

/** As near to a screen's shape as so many tiles allow. */
const columnsFor = (count: number) =>
  Math.ceil(count / Math.max(1, Math.round(Math.sqrt(count / 1.8))));

/** All the round's questions on one screen. Pictures that share one question have it said once. */
export function Checking({ view, round, clockAt }: Props) {
  const paper = view.paper ?? [];
  const hasPictures = paper.some(({ asked }) => asked.media?.kind === "picture");
  const shared =
    paper.length > 1 &&
    paper.every(({ asked }) => asked.text === paper[0]?.asked.text) &&
    paper[0]?.asked.text;
  const usual = round.pace === "together" ? (round.title ?? round.heading) : t("night-check");
  const columns = hasPictures ? columnsFor(paper.length) : Math.ceil(paper.length / 8);
  return (
    <>
      <div class="tv-line tv-checking">
        <h2 class="tv-headline">
          <Rich text={shared || usual} />
        </h2>
        <Countdown view={view} at={clockAt} quiet />
        <Tally view={view} />
      </div>
      <ol class="tv-paper" data-pictures={hasPictures} style={{ "--columns": columns }}>
        {paper.map(({ question, number, asked: { text, options, media } }) => (
          <li key={question}>
            {media?.kind === "picture" && (
              <div class="tv-frame-picture">
                <img
                  src={mediaSource(media, view.room.code)}
                  alt={media.description ?? t("web-picture")}
                />
              </div>
            )}
            <p>
              <b>{number}</b> {!shared && <Rich text={text} />}{" "}
              <small class="muted">
                <Rich
                  text={options.map((option, at) => `${letter(at)}\u00A0${option}`).join(" · ")}
                />
              </small>
            </p>
          </li>
        ))}
      </ol>
    </>
  );
}
