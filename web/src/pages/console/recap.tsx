import printer from "@phosphor-icons/core/bold/printer-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { withPass } from "../../api/pass";
import { Podium, STEPS } from "../../room/podium";
import { formatDate, t } from "../../shell/words";
import { certificate, type Keepsake, KeepsakePicture, SaveKeepsake } from "../../stage/keepsake";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Select } from "../../ui/field";
import { Logo } from "../../ui/logo";
import { Heading } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Rich } from "../../ui/rich";
import { useConsole } from "./context";
import { ease } from "./ease";
import "../../ui/print.css";
import "./recap.css";

type Report = Schema["RoomReport"];
type Placing = Schema["Placing"];

/** As many as fit on the page. */
const MOST = { placings: 10, turns: 8 };

/** The smallest share right, and of equals the one that most answered. */
function hardest({ questions }: Report) {
  const missed = questions.filter((question) => question.game === "quiz" && ease(question) < 1);
  return missed.sort((a, b) => ease(a) - ease(b) || b.answered - a.answered)[0];
}

/** The narrowest gap for a place on the podium. */
function closestCall(placings: Placing[]): string | undefined {
  const pairs = placings.slice(1, STEPS + 1).flatMap((behind, at) => {
    const ahead = placings[at];
    return ahead && ahead.score > 0
      ? [{ ahead: ahead.name, behind: behind.name, count: ahead.score - behind.score }]
      : [];
  });
  const [closest] = pairs.sort((a, b) => a.count - b.count);
  if (!closest) return undefined;
  const { ahead, behind, count } = closest;
  return count > 0
    ? t("web-recap-gap", { ahead, behind, count })
    : t("web-recap-level", { ahead, behind });
}

/** The night on one page, and the winners' certificates and cheques. */
export function Recap() {
  const console = useConsole();
  const { code, room, view } = console;
  const { data, error } = useGet(() => api.GET("/api/v1/rooms/{code}/report", withPass(console)));
  const [chosen, setChosen] = useState(-1);
  if (!data) return <Pending error={error} />;
  const avatarOf = (name: string) => view.standings.players.find((it) => it.name === name)?.avatar;
  const players = data.players.map(({ rank, name, score }) => ({
    rank,
    name,
    score,
    gained: 0,
    avatar: avatarOf(name),
  }));
  const placings = data.teams.length ? data.teams : players;
  const winners = placings.filter(({ rank, score }) => rank <= STEPS && score > 0).slice(0, 50);
  const cheque = ({ name, prize, correct }: Schema["ReportTurn"]): Keepsake[] =>
    prize
      ? [{ kind: "cheque", name, award: prize, detail: t("web-recap-right", { count: correct }) }]
      : [];
  const keepsakes = [
    ...data.turns.flatMap(cheque),
    ...winners.map(({ name, rank, score }) => certificate(name, rank, score)),
  ].map((keepsake) => ({ ...keepsake, at: data.played_at }));
  const [keepsake, question, call] = [keepsakes[chosen], hardest(data), closestCall(placings)];
  const choices = keepsakes.map(({ name, award }, value) => ({
    value,
    label: `${name}: ${award}`,
  }));
  return (
    <div class="paper page stack recap">
      <div class="controls unprinted">
        <Select
          label={t("web-recap-which")}
          choices={[{ value: -1, label: t("web-recap") }, ...choices]}
          value={chosen}
          onValue={setChosen}
        />
        <Button tone="primary" icon={printer} onClick={() => print()}>
          {t("web-sheet-print")}
        </Button>
        {keepsake && <SaveKeepsake {...keepsake} />}
      </div>
      <div class={keepsake ? "unseen" : "recap-head"}>
        <Logo />
        <Heading title={room.look?.title ?? t("web-recap")} class="page-title" />
        <p class="muted">
          {data.played_at && `${formatDate(data.played_at)} · `}
          {t("web-recap-size", { players: data.players.length, questions: data.questions.length })}
        </p>
      </div>
      {keepsake ? (
        <KeepsakePicture {...keepsake} />
      ) : (
        <>
          <Podium placings={placings.slice(0, MOST.placings)} />
          {question && (
            <Card title={t("web-recap-hardest")}>
              <strong class="user-text">
                <Rich text={question.text} />
              </strong>
              <p class="user-text">
                <Rich text={t("review-answer", { option: question.answer })} /> ·{" "}
                {t("web-report-right-of", {
                  correct: question.correct,
                  answered: question.answered,
                })}
              </p>
            </Card>
          )}
          {call && (
            <Card title={t("web-recap-closest")}>
              <p class="user-text">{call}</p>
            </Card>
          )}
          {data.turns.length > 0 && (
            <Card title={t("web-host-show")}>
              <p class="user-text">
                {data.turns
                  .slice(-MOST.turns)
                  .map(({ name, prize }) => `${name}: ${prize ?? "–"}`)
                  .join(" · ")}
              </p>
            </Card>
          )}
        </>
      )}
      <div class="unprinted">
        <Back href={`/console/${code}`} label={t("web-desk-title")} />
      </div>
    </div>
  );
}
