import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { gameName } from "../../game/names";
import { Placings } from "../../room/placings";
import { Podium, STEPS } from "../../room/podium";
import { takesHome } from "../../room/shown";
import { t } from "../../shell/words";
import { Cheque } from "../../stage/cheque";
import { certificate, SaveKeepsake } from "../../stage/keepsake";
import { Ladder } from "../../stage/ladder";
import { Logo } from "../../ui/logo";
import { Heading } from "../../ui/page";
import { Refusal } from "../../ui/refusal";
import { Segmented } from "../../ui/segmented";
import type { Screen } from "./moves";
import { OtherRoom } from "./name-form";
import { rankSaid, TopThree } from "./parts";

type Contested = Screen & { contest: Schema["Contest"] };

export function Title({ title }: { title: string }) {
  useEffect(() => scrollTo(0, 0), [title]);
  return <Heading key={title} title={title} class="phone-title" />;
}

export function Lobby({ view: { room, you }, link }: Screen) {
  const [refusal, setRefusal] = useState<string>();
  const pick = async (team: string) =>
    setRefusal((await link.send({ type: "team", team }))?.message);
  const game =
    room.format === "show" ? t("web-room-show") : gameName(room.find ? "find" : room.game);
  return (
    <div class="phone-middle">
      <Logo />
      <Title title={t("web-room-in")} />
      <p class="phone-name lozenge">{you.name}</p>
      <p>{t("web-room-coming", { game })}</p>
      <p class="muted">{t("web-room-wait")}</p>
      {room.teaming === "average" && room.teams.length > 0 && (
        <Segmented
          label={t("web-room-your-team")}
          choices={room.teams.map((team) => ({ value: team, label: team }))}
          value={you.team ?? ""}
          onValue={pick}
        />
      )}
      <Refusal message={refusal} />
    </div>
  );
}

export function Intro({ view: { you, climb, ladder, scene }, contest }: Contested) {
  if (you.role === "contestant" && climb) {
    return (
      <div class="phone-middle">
        <Title title={t("web-room-your-turn")} />
        <Ladder rungs={ladder} number={scene.number} correct={climb.correct} />
      </div>
    );
  }
  return (
    <div class="phone-middle">
      <Logo />
      <Title title={t("web-room-takes-seat", { name: contest.name })} />
      <p>{t("web-room-play-along")}</p>
    </div>
  );
}

export function Farewell({ view: { climb, ladder }, contest }: Contested) {
  const { name, result } = contest;
  // Only the contestant is sent the climb.
  if (!climb || !result) {
    return (
      <div class="phone-middle">
        <Logo />
        <Title title={takesHome(contest)} />
      </div>
    );
  }
  return (
    <div class="phone-middle">
      <Title title={result.farewell} />
      {result.prize && (
        <>
          <Cheque name={name} prize={result.prize} correct={climb.correct} count={ladder.length} />
          <SaveKeepsake
            kind="cheque"
            name={name}
            award={result.prize}
            detail={t("cheque-memo", { correct: climb.correct, count: ladder.length })}
          />
        </>
      )}
    </div>
  );
}

/** Between questions, after a game, and once the host has sent everyone home. */
export function Standings({ view }: Screen) {
  const { room, scene, standings, you } = view;
  const { teams, players } = standings;
  const over = room.ended || scene.phase === "podium";
  const placed = teams.length ? teams.find(({ name }) => name === you.team) : you;
  return (
    <div class="phone-middle">
      <Title
        title={
          room.ended
            ? t("web-room-thanks")
            : over
              ? t("web-room-final-standings")
              : t("web-room-standings")
        }
      />
      <p class="phone-name lozenge">{rankSaid(view)}</p>
      <p>{t("web-room-points", { count: you.score })}</p>
      {over ? <Podium placings={teams.length ? teams : players} /> : <TopThree view={view} />}
      {over && placed && placed.rank <= STEPS && placed.score > 0 && (
        <SaveKeepsake {...certificate(placed.name, placed.rank, placed.score)} />
      )}
      {over && teams.length > 0 && (
        <Placings title={t("web-room-leaders")} placings={players} own={you.name} />
      )}
      {over && <p class="muted">{room.ended ? t("web-room-ended") : t("web-room-stay")}</p>}
      {room.ended && <OtherRoom />}
    </div>
  );
}
