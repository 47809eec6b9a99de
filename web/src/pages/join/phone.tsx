import { Avatar } from "../../room/avatar";
import type { Link, State } from "../../room/link";
import { Marks } from "../../room/marks";
import { levelNames } from "../../setup/levels";
import { t } from "../../shell/words";
import { type Mood, Stage } from "../../stage/stage";
import { Answering } from "./answering";
import { Buzzing } from "./buzzing";
import { Ringing, Voting } from "./helping";
import { HotSeat } from "./hot-seat";
import { Farewell, Intro, Lobby, Standings } from "./interludes";
import { Likeness } from "./likeness";
import type { Screen, Seated } from "./moves";
import { Paper } from "./paper";
import { Racing } from "./racing";
import { Interval, Slide, TitleCard, Wagering } from "./rounds";
import "./phone.css";

function moodOf({ scene, you, yours, reveal, contest, question }: Seated): Mood {
  if (scene.phase === "podium" || (scene.phase === "cheque" && contest?.result?.prize))
    return "triumph";
  if (question?.kind === "poll" || yours?.mark?.near) return "calm";
  if (scene.phase === "revealed" && yours?.mark && !reveal?.void)
    return yours.mark.right ? "right" : "wrong";
  return you.role === "player" ? "calm" : "tense";
}

export function Phone({
  view,
  state,
  link,
  token,
}: {
  view: Seated;
  state: State;
  link: Link;
  token: string;
}) {
  const { you } = view;
  return (
    <Stage mood={moodOf(view)}>
      <div class="phone">
        <p class="phone-you">
          <span>
            <Avatar of={you.avatar} />
            <bdi>{you.name}</bdi> {you.team && <small>{you.team}</small>}{" "}
            {you.joker === "doubling" && <small>{t("web-joker-doubling")}</small>}
          </span>{" "}
          <b>{t("web-room-points", { count: you.score })}</b>
        </p>
        <Marks view={view} state={state} />
        {view.question?.level && !view.reveal && (
          <p class="muted phone-level">
            {t("web-level-phone", { level: levelNames()[view.question.level] })}
          </p>
        )}
        <Content key={view.scene.question} view={view} link={link} clockAt={state.clockAt} />
        {view.scene.phase === "lobby" && !view.room.ended && (
          <Likeness view={view} link={link} token={token} />
        )}
      </div>
    </Stage>
  );
}

function Content(screen: Screen) {
  const { room, scene, you, contest, climb, question, race, round, paper, buzzes } = screen.view;
  if (room.ended || scene.phase === "standings" || scene.phase === "podium")
    return <Standings {...screen} />;
  if (scene.phase === "lobby") return <Lobby {...screen} />;
  if (scene.phase === "interval") return <Interval {...screen} />;
  if (round && scene.phase === "title") return <TitleCard {...screen} round={round} />;
  if (round && scene.phase === "slide") return <Slide {...screen} round={round} />;
  if (round && scene.phase === "wager") return <Wagering {...screen} round={round} />;
  if (paper) return <Paper {...screen} paper={paper} />;
  if (question && buzzes) return <Buzzing {...screen} question={question} buzzes={buzzes} />;
  if (contest && scene.phase === "intro") return <Intro {...screen} contest={contest} />;
  if (contest && scene.phase === "cheque") return <Farewell {...screen} contest={contest} />;
  if (race) return <Racing {...screen} race={race} />;
  if (!question) return <Standings {...screen} />;
  if (contest) {
    const seat = { ...screen, question, contest };
    if (you.role === "contestant" && climb) return <HotSeat {...seat} climb={climb} />;
    if (you.role === "friend") return <Ringing {...seat} />;
    if (contest.waiting?.type === "vote") return <Voting {...seat} />;
  }
  return <Answering {...screen} question={question} />;
}
