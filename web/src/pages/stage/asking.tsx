import check from "@phosphor-icons/core/bold/check-bold.svg";
import speaker from "@phosphor-icons/core/fill/speaker-high-fill.svg";
import type { Schema } from "../../api/client";
import { Countdown } from "../../room/countdown";
import { asked, type Shown } from "../../room/shown";
import { LiveVotes } from "../../room/votes";
import { t } from "../../shell/words";
import { Call } from "../../stage/call";
import { adviceTags, type Cue, missedOptions } from "../../stage/cue";
import { howToAnswer, places } from "../../stage/kinds";
import { letter } from "../../stage/letters";
import { LIFELINE_ICONS } from "../../stage/lifelines";
import { Media, Unplayable } from "../../stage/media";
import { Poll } from "../../stage/poll";
import { Question } from "../../stage/question";
import { Icon } from "../../ui/icon";
import { Logo } from "../../ui/logo";
import { Buzzes, Displayed, GuessLine } from "./answers";
import { Best, Tally, Words } from "./parts";
import "./asking.css";

export interface Choosing {
  /** On one screen, the host locks an option in by pressing it. */
  onSelect?: (option: number) => void;
}

interface Props extends Choosing {
  view: Shown;
  question: Schema["RoomQuestion"];
  cue: Cue;
  clockAt: number;
}

/** A question from its reading to its reveal, with what is going on above it. */
export function Asking({ view, question, cue, clockAt, onSelect }: Props) {
  const { contest, reveal, buzzes, guesses, scene, round } = view;
  const { options, ordering, media, kind } = question;
  const isReading = scene.phase === "reading";
  const how = !reveal && !isReading && !buzzes && howToAnswer(kind);
  const order = ordering ? reveal?.right : undefined;
  const locked = contest?.locked ?? undefined;
  const helper = contest && !reveal && locked === undefined ? helperOn(view, contest) : undefined;
  const told = !!cue.headline || cue.lines.length > 0;
  const spread = reveal && !contest && !buzzes && !reveal.best.length && reveal.spread.length > 0;
  return (
    <>
      <div class="tv-row tv-above">
        <Countdown view={view} at={clockAt} />
        {media && !helper && <Exhibit media={media} view={view} />}
        {helper}
        {spread && <Spread reveal={reveal} />}
        {reveal && <Best view={view} />}
        {told && helper?.type !== Call && <Words cue={cue} view={view} />}
        {buzzes && !reveal && <Buzzes buzzes={buzzes} live={!isReading} />}
        {!told && !helper && !media && !view.clock && !buzzes && !view.room.listed && (
          <span class="tv-logo">
            <Logo />
          </span>
        )}
        {!contest && !reveal && !isReading && <Tally view={view} />}
      </div>
      {view.room.listed && !contest && !reveal && !isReading && !buzzes && <Register view={view} />}
      {how && <p class="tv-hint">{how}</p>}
      {question.level && !reveal && <p class="tv-hint">{t("web-level-stage")}</p>}
      {reveal?.displayed && <Displayed groups={reveal.displayed} />}
      {guesses && guesses.guesses.length > 0 && (
        <GuessLine line={guesses} answer={reveal?.answer ?? ""} />
      )}
      <div
        class="tv-question"
        data-ordered={!!order}
        data-revealed={!!reveal && kind !== "poll"}
        data-growing={round?.buzzing === "letters" && !reveal}
      >
        <Question
          question={{ ...asked(question), media: null }}
          room={view.room.code}
          calls
          standing={contest?.standing}
          missed={missedOptions(contest?.aids ?? [])}
          selected={locked ?? view.climb?.leaning ?? undefined}
          locked={locked !== undefined}
          onSelect={onSelect}
          answer={ordering ? undefined : reveal?.right}
          order={order}
          tags={order ? places(options, order) : adviceTags(options, contest?.aids ?? [])}
        />
        {reveal?.answer && !options.length && (
          <p class="lozenge tv-answer">
            <Icon shape={check} />
            <span class="unseen">{t("web-option-right")}</span> <bdi>{reveal.answer}</bdi>
          </p>
        )}
      </div>
    </>
  );
}

/** Who in a class has answered, and who is missing. No name moves, so that each can watch their own. */
function Register({ view }: { view: Shown }) {
  return (
    <ul class="tv-register" aria-label={t("class-pupils")}>
      {view.roster?.seats.map(({ name, answered }) => (
        <li key={name} data-answered={answered}>
          <Icon shape={check} /> <bdi>{name}</bdi>
          <span class="unseen">
            {" "}
            ({answered ? t("web-desk-has-answered") : t("web-unanswered")})
          </span>
        </li>
      ))}
    </ul>
  );
}

/** The lifeline that is under way, or the advice of the latest. */
function helperOn(view: Shown, contest: Schema["Contest"]) {
  const { waiting, aids, result } = contest;
  if (waiting?.type === "vote") return <LiveVotes view={view} contest={contest} />;
  if (waiting) {
    return (
      <span class="call-helper tv-phone" data-ringing={waiting.type === "call"}>
        <Icon shape={LIFELINE_ICONS.phone} />
      </span>
    );
  }
  const aid = result ? undefined : aids.at(-1);
  if (aid?.type === "poll") return <Poll shares={aid.shares} options={[]} />;
  if (aid?.type === "friend" || aid?.type === "expert") {
    return <Call aid={aid} friend={view.climb?.friend} />;
  }
  return undefined;
}

/** `object-fit` would show the picture's pale backing as bars beside it. */
function takeShape({ target }: Event): void {
  if (!(target instanceof HTMLImageElement)) return;
  target.style.setProperty("--shape", String(target.naturalWidth / target.naturalHeight));
}

function Exhibit({ media, view }: { media: Schema["Media"]; view: Shown }) {
  if (media.kind === "picture") {
    return (
      <div class="tv-picture" onLoadCapture={takeShape}>
        <Media media={media} room={view.room.code} />
      </div>
    );
  }
  if (view.reveal) return null;
  return (
    <p class="tv-middle tv-clip">
      <Icon shape={speaker} />
      {media.description ?? t("web-stage-listen")}
      <Unplayable media={media} />
    </p>
  );
}

/** How many chose each option. */
function Spread({ reveal: { spread, right } }: { reveal: Schema["RoomReveal"] }) {
  const most = Math.max(1, ...spread);
  return (
    <ul class="poll tv-spread" aria-label={t("web-stage-spread")}>
      {spread.map((count, option) => (
        <li key={option} data-right={right.includes(option)} style={{ "--share": count / most }}>
          <span class="poll-column">
            <b>{count}</b>
            <i />
          </span>
          <b class="poll-letter">
            {letter(option)}
            {right.includes(option) && <Icon shape={check} />}
          </b>
        </li>
      ))}
    </ul>
  );
}
