import corners from "@phosphor-icons/core/bold/corners-in-bold.svg";
import { useEffect } from "preact/hooks";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button, IconButton } from "../../ui/button";
import { Heading } from "../../ui/page";
import { StageView } from "../stage/view";
import { Cards } from "./cards";
import { Panel, useConsole } from "./context";
import { Entries, takesEntries } from "./entries";
import { Finder } from "./finder";
import { choosing, lockIn, SeatControls } from "./hot-seat";
import { MarkingNow } from "./marking";
import { MoreButton, PauseButton } from "./more";
import { Newcomers } from "./newcomers";
import { WaitingPhotos } from "./photos";
import { Refused, Step } from "./step";
import { AddPlayers } from "./teams";
import "./screen.css";

/** The stage and a slim bar of controls, for a show with no second screen. */
export function OneScreen() {
  const console = useConsole();
  const { code, state, view, room, scene, send, open, setSearch } = console;
  useEffect(() => {
    send({ type: "peek", show: false });
    setSearch({ text: "", offset: 0 });
    return () => {
      if (document.fullscreenElement) document.exitFullscreen();
    };
  }, []);
  const waiting = console.controls.waiting + console.controls.returning.length;
  const cards = (
    <Panel title={t("web-class-cards")}>
      <Cards />
    </Panel>
  );
  const entries = (
    <Panel title={t("web-desk-entries")}>
      <Finder>
        <Entries />
      </Finder>
    </Panel>
  );
  return (
    <div class="desk-screen">
      <Heading title={t("web-desk-heading", { code })} class="unseen" />
      <StageView
        state={state}
        onSelect={
          view.contest && choosing(console) ? (option) => lockIn(console, option) : undefined
        }
      />
      <div class="desk-bar">
        <Refused />
        <IconButton
          icon={corners}
          label={t("web-desk-leave-screen")}
          onClick={() => navigate(`/console/${code}`)}
        />
        {view.contest && <SeatControls contest={view.contest} />}
        {scene.phase === "lobby" && room.format === "everyone" && (
          <Button onClick={() => open(<AddPlayers />)}>{t("web-desk-add")}</Button>
        )}
        {room.listed && room.game === "quiz" && (
          <Button onClick={() => open(cards)}>{t("web-class-cards")}</Button>
        )}
        {takesEntries(console) && (
          <Button onClick={() => open(entries)}>{t("web-desk-enter")}</Button>
        )}
        {view.marking && (
          <Button
            onClick={() =>
              open(
                <Panel title={t("web-marking")}>
                  <MarkingNow />
                </Panel>,
              )
            }
          >
            {t("web-marking")}
          </Button>
        )}
        {console.controls.tied.length > 0 && (
          <Button onClick={() => console.orderNow({ type: "tie_break" })}>
            {t("web-desk-tie-break")}
          </Button>
        )}
        {console.controls.photos.length > 0 && (
          <Button
            onClick={() =>
              open(
                <Panel title={t("web-photo-look")}>
                  <WaitingPhotos />
                </Panel>,
              )
            }
          >
            {t("web-photo-look")}
          </Button>
        )}
        {waiting > 0 && (
          <Button
            onClick={() =>
              open(
                <Panel title={t("web-desk-the-players")}>
                  <Newcomers />
                </Panel>,
              )
            }
          >
            {t("web-desk-waiting", { count: waiting })}
          </Button>
        )}
        <div class="desk-bar-end">
          <PauseButton />
          <Step />
          <MoreButton />
        </div>
      </div>
    </div>
  );
}
