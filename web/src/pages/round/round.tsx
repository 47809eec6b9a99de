import type { Schema } from "../../api/client";
import { home } from "../../api/profile";
import { GameBar } from "../../game/game-bar";
import { useLastAnswer } from "../../game/last-answer";
import { gameName } from "../../game/names";
import { Results } from "../../game/results";
import { type Send, useGame, type ViewOf } from "../../game/use-game";
import { useMoment } from "../../game/use-moment";
import { announce } from "../../shell/announce";
import { useAtom } from "../../shell/atom";
import { play } from "../../shell/sound";
import { t } from "../../shell/words";
import { readOut } from "../../stage/question";
import { verdictOn } from "../../stage/revealed";
import { Review } from "../../stage/review";
import { LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { PendingPage } from "../../ui/pending";
import { Asking } from "./asking";
import { AccountsOnly, dayName, Share, Streak } from "./day";
import { Lives, Track } from "./track";
import "./round.css";

interface Props {
  game: Schema["Game"];
  view: ViewOf<"round">;
  send: Send;
  /** Left out for a game that cannot be played again now. */
  onAgain?: () => void;
}

export function Round(props: { id: string; kind: Schema["GameKind"]; onAgain?: () => void }) {
  const { id, kind, onAgain } = props;
  const { game, view, error, send, notices } = useGame(id, "round");
  if (!game || !view) return <PendingPage title={gameName(kind)} error={error} />;
  return <Playing game={game} view={view} send={send} notices={notices} onAgain={onAgain} />;
}

function Playing({ game, view, send, notices, onAgain }: Props & { notices: string[] }) {
  const { reveal, number, questions: count, progress } = view;
  const [seen, goOn] = useLastAnswer(game, game.finished);
  const over = game.finished && (seen || !reveal || number < count);

  useMoment(game, () => {
    if (over) return announce(view.result);
    if (reveal) {
      play(reveal.right ? "right" : "wrong");
      announce(verdictOn(reveal), reveal.explanation);
      document.getElementById("round-go")?.focus();
    } else {
      play("question");
      announce(progress, readOut(view.question));
      (
        document.querySelector<HTMLElement>(".written-form input") ?? document.querySelector("h1")
      )?.focus();
    }
  });

  const next = async () => {
    // Passing over a last near miss ends the game.
    if (!game.finished && !(await send({ type: "next" }))?.finished) return;
    goOn();
    play(view.marks.every(Boolean) ? "win" : "milestone");
    announce(view.result);
    document.querySelector("h1")?.focus();
  };
  const daily = game.game === "daily";
  const leave = {
    label: t("web-leave-stop"),
    warning: view.run ? t("web-run-leave") : t("web-practice-leave"),
  };
  return (
    <div class="page round stack">
      <GameBar
        title={gameName(game.game)}
        status={over ? (view.date ? dayName(view.date) : "") : progress}
        leave={game.finished || daily ? undefined : leave}
        send={send}
      >
        {daily && !game.finished && (
          <LinkButton tone="quiet" href="/">
            {t("web-daily-leave")}
          </LinkButton>
        )}
      </GameBar>
      {over ? (
        <Ending game={game} view={view} onAgain={onAgain} />
      ) : (
        <>
          {view.run ? <Lives {...view.run} /> : <Track view={view} />}
          {number === 1 &&
            !reveal &&
            notices.map((notice) => (
              <p key={notice} class="muted round-how">
                {notice}
              </p>
            ))}
          <Asking key={number} id={game.id} view={view} send={send} onNext={next} />
        </>
      )}
    </div>
  );
}

function Ending({ game, view, onAgain }: Omit<Props, "send">) {
  const due = useAtom(home)?.practice_due;
  const daily = game.game === "daily";
  return (
    <>
      <Card class="card-centred">
        <p class="card-score" aria-hidden="true">
          {view.score}
          {!view.run && game.game !== "find" && <small> / {view.questions}</small>}
        </p>
        <Track view={view} />
        <h2>{view.result}</h2>
        {daily && <Streak />}
        {daily && <AccountsOnly />}
      </Card>
      {view.share && <Share text={view.share} />}
      <Results game={game} onAgain={onAgain}>
        {game.game !== "practice" && !!due && (
          <LinkButton href="/practice">{t("menu-practice")}</LinkButton>
        )}
      </Results>
      {view.review.length > 0 && (
        <Card title={t("review-title")}>
          <Review reveals={view.review} />
        </Card>
      )}
    </>
  );
}
