import outward from "@phosphor-icons/core/bold/arrow-square-out-bold.svg";
import corners from "@phosphor-icons/core/bold/corners-out-bold.svg";
import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import type { ComponentChildren } from "preact";
import { useAction } from "../../api/action";
import { Placings } from "../../room/placings";
import { showsQuestion } from "../../room/shown";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Icon } from "../../ui/icon";
import { Heading } from "../../ui/page";
import { Cards } from "./cards";
import { nextGame, useConsole } from "./context";
import { Entries, takesEntries } from "./entries";
import { HotSeat } from "./hot-seat";
import { Lobby } from "./lobby";
import { MarkingNow } from "./marking";
import { MoreButton, PauseButton } from "./more";
import { Casting } from "./pick";
import { Totals } from "./points";
import { Asked } from "./question";
import { Roster } from "./roster";
import { BETWEEN, Between, SpeedQuestion, TieBreak } from "./round";
import { Refused, Step } from "./step";

/** The console proper. */
export function Live() {
  const console = useConsole();
  const { code, room, scene, view } = console;
  const { phase } = scene;
  const { run } = useAction();
  return (
    <div class="page page-wide stack desk">
      <div class="desk-top">
        <Heading title={t("web-desk-heading", { code })} />
        {room.locked && (
          <span class="tag">
            <Icon shape={lock} /> {t("web-desk-locked")}
          </span>
        )}
        <div class="row">
          <a class="button" href={`/stage/${code}`} target={`stage-${code}`} onClick={openStage}>
            <Icon shape={outward} />
            {t("web-desk-stage")}
          </a>
          <Button icon={corners} onClick={() => fillScreen(code)}>
            {t("web-desk-one-screen")}
          </Button>
        </div>
      </div>
      {room.ended && <Callout title={t("web-desk-ended")}>{t("web-desk-ended-hint")}</Callout>}
      {scene.paused && !room.ended && (
        <Callout title={t("web-desk-paused")}>{t("web-desk-paused-hint")}</Callout>
      )}
      {phase === "podium" && scene.question > 0 && (
        <p>
          <a href={`/console/${code}/recap`}>{t("web-recap-open")}</a>
        </p>
      )}
      {room.rehearsal && (
        <Callout
          title={t("web-desk-rehearsal")}
          action={
            phase !== "podium" && (
              <Button onClick={() => run(() => nextGame(console))}>{t("web-desk-for-real")}</Button>
            )
          }
        >
          {t("web-desk-rehearsal-hint")}
        </Callout>
      )}
      <SpeedQuestion />
      <TieBreak />
      <div class="desk-columns">
        <div class="stack">
          {phase === "lobby" && <Lobby />}
          {showsQuestion(scene) && <Asked />}
          {view.marking && (
            <Card title={t("web-marking")}>
              <MarkingNow />
            </Card>
          )}
          {view.round && BETWEEN.includes(phase) && <Between round={view.round} />}
          {takesEntries(console) && (
            <Card title={t("web-desk-entries")}>
              {/* While the camera reads them, the class may be looking at this screen. */}
              {console.camera.wanted && console.controls.takes_cards ? (
                <details class="folded">
                  <summary>{t("web-desk-enter")}</summary>
                  <div class="stack">
                    <Entries />
                  </div>
                </details>
              ) : (
                <Entries />
              )}
            </Card>
          )}
          {view.contest && <HotSeat contest={view.contest} />}
          {["standings", "interval", "podium"].includes(phase) && <Standings />}
          {console.controls.allowed.pick && !view.contest && <Casting />}
        </div>
        <div class="stack">
          {room.listed && room.game === "quiz" && (phase !== "podium" || console.camera.wanted) && (
            <Card title={t("web-class-cards")}>
              <Cards />
            </Card>
          )}
          <Roster />
        </div>
      </div>
      <div class="dock desk-dock">
        <Refused />
        <PauseButton />
        <Step big />
        <MoreButton />
      </div>
    </div>
  );
}

/** A window, unlike a tab, can be dragged to the TV at once. A blocked one falls back to the link. */
function openStage(event: MouseEvent): void {
  const { href, target } = event.currentTarget as HTMLAnchorElement;
  if (open(href, target, "popup,width=1280,height=720")) event.preventDefault();
}

function fillScreen(code: string): void {
  document.documentElement.requestFullscreen?.().catch(() => {});
  navigate(`/console/${code}/screen`);
}

function Callout(props: { title: string; action?: ComponentChildren; children: string }) {
  return (
    <div class="desk-notice">
      <p role="status">
        <strong>{props.title}</strong> {props.children}
      </p>
      {props.action}
    </div>
  );
}

function Standings() {
  const { code, scene, view, controls, open } = useConsole();
  const over = scene.phase === "podium";
  return (
    <Card title={over ? t("web-desk-final") : t("web-desk-standings")}>
      <Placings title={t("web-desk-teams")} placings={view.standings.teams} />
      <Placings title={t("web-desk-the-players")} placings={view.standings.players} />
      {controls.by_hand && (
        <Button class="unstretched" onClick={() => open(<Totals />)}>
          {t("web-total")}
        </Button>
      )}
      {over && (
        <div class="row">
          <LinkButton href={`/console/${code}/report`}>{t("web-report-title")}</LinkButton>
          <LinkButton href={`/console/${code}/next`}>{t("web-desk-another")}</LinkButton>
        </div>
      )}
    </Card>
  );
}
