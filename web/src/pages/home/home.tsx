import arrow from "@phosphor-icons/core/bold/arrow-right-bold.svg";
import barbell from "@phosphor-icons/core/fill/barbell-fill.svg";
import calendar from "@phosphor-icons/core/fill/calendar-star-fill.svg";
import cards from "@phosphor-icons/core/fill/cards-three-fill.svg";
import teacher from "@phosphor-icons/core/fill/chalkboard-teacher-fill.svg";
import phone from "@phosphor-icons/core/fill/device-mobile-fill.svg";
import heart from "@phosphor-icons/core/fill/heart-fill.svg";
import target from "@phosphor-icons/core/fill/target-fill.svg";
import screen from "@phosphor-icons/core/fill/television-simple-fill.svg";
import type { Schema } from "../../api/client";
import { useHome } from "../../api/profile";
import { gameName } from "../../game/names";
import { Resume } from "../../game/unfinished";
import { SampleNight } from "../../room/sample-night";
import { t } from "../../shell/words";
import { Icon } from "../../ui/icon";
import { Logo } from "../../ui/logo";
import { Heading } from "../../ui/page";
import "./home.css";

export default function Home() {
  const home = useHome();
  const daily = home?.daily_played
    ? t("web-home-daily-played", { count: home.streak })
    : t("web-home-daily");
  const practice = home?.practice_due
    ? t("stats-due", { count: home.practice_due })
    : t("web-home-practice");
  return (
    <div class="page home stack">
      <Heading title={t("web-home-title")} class="page-title" />
      {!!home?.open.length && (
        <div class="row">
          {home.open.map((open) => (
            <Resume key={open.id} open={open} />
          ))}
        </div>
      )}
      <a class="home-quiz" href="/quiz">
        <div class="home-quiz-seat">
          <Logo />
        </div>
        <div>
          <h2>{t("game-quiz")}</h2>
          <p>{t("web-home-quiz")}</p>
          <span class="button button-primary">
            {t("key-take-seat")}
            <Icon shape={arrow} />
          </span>
        </div>
      </a>
      <div class="home-tiles home-rooms">
        <a class="home-tile" href="/host">
          <Icon shape={screen} />
          <h2>{t("web-host-title")}</h2>
          <p class="muted">{t("web-host-tile")}</p>
        </a>
        <a class="home-tile" href="/classes">
          <Icon shape={teacher} />
          <h2>{t("web-host-teach")}</h2>
          <p class="muted">{t("web-host-teach-tile")}</p>
        </a>
        <a class="home-tile" href="/join">
          <Icon shape={phone} />
          <h2>{t("web-host-join")}</h2>
          <p class="muted">{t("web-host-join-tile")}</p>
        </a>
      </div>
      <SampleNight />
      <div class="home-tiles">
        <Tile game="cards" icon={cards} text={t("web-home-cards")} />
        <Tile game="number" icon={target} text={t("web-home-number")} />
        <Tile game="daily" icon={calendar} text={daily} />
        <Tile game="practice" icon={barbell} text={practice} />
        {home?.has_run && <Tile game="run" icon={heart} text={t("web-home-run")} />}
      </div>
    </div>
  );
}

function Tile({ game, icon, text }: { game: Schema["GameKind"]; icon: string; text: string }) {
  return (
    <a class="home-tile" href={`/${game}`} data-game={game}>
      <Icon shape={icon} />
      <h2>{gameName(game)}</h2>
      <p class="muted">{text}</p>
    </a>
  );
}
