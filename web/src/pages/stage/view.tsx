import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import { Avatar } from "../../room/avatar";
import type { State } from "../../room/link";
import { Marks } from "../../room/marks";
import { progress, roundAndWorth, type Shown, shownIn, showsQuestion } from "../../room/shown";
import { useAtom } from "../../shell/atom";
import { language, t } from "../../shell/words";
import type { Cue } from "../../stage/cue";
import { Ladder } from "../../stage/ladder";
import { Lifelines } from "../../stage/lifelines";
import { Stage } from "../../stage/stage";
import { Icon } from "../../ui/icon";
import { Logo } from "../../ui/logo";
import { noVoice, unspoken } from "../../voice/speech";
import { Asking, type Choosing } from "./asking";
import { useFit } from "./fit";
import { Farewell, Finale, Intro, Standings } from "./interludes";
import { Lobby, typedAddress } from "./lobby";
import { Racing } from "./racing";
import { Checking, Interval, Slide, TitleCard, Wagering } from "./rounds";
import { cueFor } from "./script";
import { useClip, useCue, useScore } from "./sounds";
import { useVoice } from "./voice";
import "./view.css";

/**
 * What the hall sees and hears. It is as wide as its parent and 16:9 unless given a height, scales
 * with that, and never scrolls. It shows no `key`, so a console's state may drive it too.
 */
export function StageView({ state, onSelect }: { state: State } & Choosing) {
  const view = shownIn(state);
  return (
    <div class="tv">
      {view ? (
        <Frame view={view} state={state} onSelect={onSelect} />
      ) : (
        <div class="tv-frame tv-middle">
          <p>{t("web-loading")}</p>
          <Marks state={state} />
        </div>
      )}
    </div>
  );
}

function Frame({ view, state, onSelect }: { view: Shown; state: State } & Choosing) {
  const { room, scene, contest, climb, question, race, reveal, standings, roster } = view;
  const { ladder, lifelines } = view;
  const cue = cueFor(view);
  const missing = useAtom(unspoken);
  useScore(view, state.clockAt);
  useCue(view, cue);
  useVoice(view, cue);
  useClip(view);
  const content = useFit([
    room,
    scene,
    contest,
    climb,
    ladder.length,
    question,
    race,
    reveal,
    view.round,
    view.paper,
    view.buzzes,
    view.guesses,
    standings,
    scene.phase === "lobby" && roster,
    language.value,
  ]);
  const playing = !room.ended && showsQuestion(scene);
  const seated = !room.ended && (playing || scene.phase === "intro") && contest && climb;
  return (
    <Stage mood={cue.mood}>
      <div class="tv-frame">
        <div class="tv-top">
          {playing && (
            <p class="tv-progress">
              {[progress(view), !contest && roundAndWorth(view)].filter(Boolean).join(" · ")}
              {contest && (
                <span>
                  <Avatar of={contest.avatar} photo={climb?.photo} room={room.code} />
                  <bdi>{contest.name}</bdi> <b>{contest.prize}</b>
                </span>
              )}
            </p>
          )}
          <Marks view={view} state={state} />
          {seated && <Lifelines lifelines={lifelines} />}
          {!seated && scene.phase !== "lobby" && (room.look?.title || room.look?.logo) && (
            <p class="tv-show">
              <Logo /> <bdi>{room.look.title}</bdi>
            </p>
          )}
        </div>
        <div class="tv-box">
          <div ref={content} class="tv-content">
            <Content view={view} cue={cue} clockAt={state.clockAt} onSelect={onSelect} />
          </div>
        </div>
        {seated && (
          <div class="tv-ladder" style={{ "--rungs": ladder.length }}>
            <Ladder rungs={ladder} number={scene.number} correct={climb.correct} />
          </div>
        )}
        <p class="tv-foot">
          {scene.phase !== "lobby" && !room.ended && (
            <>
              {room.locked ? (
                <span>
                  <Icon shape={lock} /> {t("web-stage-locked")}
                </span>
              ) : (
                <span>{typedAddress(room)}</span>
              )}{" "}
              <b>{room.code}</b>
            </>
          )}
          {missing && <small role="status">{noVoice(missing)}</small>}
        </p>
      </div>
    </Stage>
  );
}

function Content(props: { view: Shown; cue: Cue; clockAt: number } & Choosing) {
  const { view, cue, clockAt } = props;
  const { room, scene, contest, question, race } = view;
  if (room.ended || scene.phase === "podium") return <Finale view={view} />;
  if (scene.phase === "lobby") return <Lobby view={view} />;
  if (scene.phase === "interval") return <Interval view={view} clockAt={clockAt} />;
  if (view.round) {
    const part = { view, round: view.round, clockAt };
    if (scene.phase === "title") return <TitleCard {...part} />;
    if (scene.phase === "slide") return <Slide {...part} />;
    if (scene.phase === "wager") return <Wagering {...part} />;
    if (scene.phase === "checking") return <Checking {...part} />;
  }
  if (contest && scene.phase === "intro") return <Intro contest={contest} view={view} />;
  if (contest && scene.phase === "cheque") return <Farewell contest={contest} view={view} />;
  if (scene.phase !== "standings") {
    if (race) return <Racing key={scene.question} {...{ view, race, cue, clockAt }} />;
    if (question) return <Asking key={scene.question} question={question} {...props} />;
  }
  return <Standings view={view} />;
}
