import dots from "@phosphor-icons/core/bold/dots-three-bold.svg";
import pause from "@phosphor-icons/core/fill/pause-fill.svg";
import type { ComponentChildren } from "preact";
import { home } from "../../api/profile";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button, IconButton } from "../../ui/button";
import { Switch } from "../../ui/segmented";
import { Ask, type Console, type Order, Panel, useConsole } from "./context";
import { Joining, PhoneConsole } from "./lobby";
import { Pick } from "./pick";
import { Award, Totals } from "./points";
import { Remark } from "./remark";
import { Players } from "./roster";
import { SoundPanel } from "./sound";
import { Teams } from "./teams";

const underWay = ({ scene, room }: Console) =>
  !room.ended && scene.phase !== "lobby" && scene.phase !== "podium";

export function PauseButton() {
  const console = useConsole();
  const { paused } = console.scene;
  if (!underWay(console)) return null;
  return (
    <IconButton
      tone="plain"
      icon={pause}
      label={t("web-desk-pause")}
      aria-pressed={paused}
      onClick={() => console.order({ type: "pause", paused: !paused })}
    />
  );
}

export function MoreButton() {
  const { open } = useConsole();
  return (
    <IconButton
      tone="plain"
      icon={dots}
      label={t("web-desk-more")}
      onClick={() => open(<More />)}
    />
  );
}

/** Something to do, or nothing when it does not apply. */
type Item = [label: string, run: () => unknown] | false;

function More() {
  const console = useConsole();
  const { code, room, scene, controls, view, order, orderNow, open } = console;
  const { question, reveal, contest } = view;
  const now = (label: string, given: Order): Item => [label, () => [open(), orderNow(given)]];
  const shows = (label: string, dialog: ComponentChildren): Item => [label, () => open(dialog)];
  const asks = (title: string, warning: string, onYes: () => unknown) =>
    shows(title, <Ask title={title} warning={warning} onYes={onYes} />);
  const goes = (label: string, part: string): Item => [
    label,
    () => {
      // Those pages have no clock to watch, and no button to stop it.
      if (view.clock?.running) order({ type: "pause", paused: true });
      navigate(`/console/${code}/${part}`);
    },
  ];
  const titled = (title: string, inside: ComponentChildren) =>
    shows(title, <Panel title={title}>{inside}</Panel>);
  const playing = underWay(console);
  const { allowed } = controls;
  const skipping = contest ? t("web-desk-skip-seat-warning") : t("web-desk-skip-warning");
  const skip = () => orderNow({ type: "skip" });
  const voiding = { type: "void", question: scene.question, void: !reveal?.void } as const;

  return (
    <Panel title={t("web-desk-more")}>
      <Group
        title={t("web-desk-this-question")}
        items={[
          allowed.close && now(t("web-desk-close"), { type: "reveal" }),
          allowed.next && now(t("web-desk-next"), { type: "next" }),
          allowed.skip && asks(t("web-desk-skip"), skipping, skip),
          allowed.skip_next && asks(t("web-desk-skip-next"), t("web-desk-skip-next-warning"), skip),
          !!question?.media &&
            question.media.kind !== "picture" &&
            now(t("web-desk-clip"), { type: "clip" }),
          allowed.void &&
            now(reveal?.void ? t("web-report-restore") : t("web-report-void"), voiding),
          allowed.remark &&
            !!reveal &&
            !!question &&
            shows(
              t("web-report-remark"),
              <Remark
                {...question}
                question={scene.question}
                right={reveal.right}
                answer={reveal.answer ?? ""}
              />,
            ),
          scene.question > 0 && goes(t("web-desk-earlier"), "report#questions"),
        ]}
      />
      <Group
        title={t("web-desk-the-room")}
        items={[
          allowed.pick && shows(t("web-desk-pick"), <Pick />),
          titled(t("web-desk-the-players"), <Players />),
          shows(t("web-desk-teams"), <Teams />),
          shows(t("web-sound"), <SoundPanel />),
          !!view.tally?.players && shows(t("web-award"), <Award />),
          controls.by_hand && shows(t("web-total"), <Totals />),
          titled(t("web-desk-joining"), <Joining />),
          shows(t("web-desk-my-phone"), <PhoneConsole />),
          goes(t("web-report-title"), "report"),
          scene.question > 0 && goes(t("web-recap-open"), "recap"),
          (!!view.round || (room.game === "quiz" && room.format === "everyone")) &&
            goes(t("web-sheet-title"), "sheet"),
        ]}
      />
      <div class="desk-switches">
        <div>
          <Switch
            label={t("web-desk-lock")}
            on={room.locked}
            onValue={(locked) => order({ type: "lock", locked })}
          />
          <p class="muted">{t("web-desk-lock-hint")}</p>
        </div>
        <Switch
          label={t("web-desk-screening")}
          on={!!controls.screening}
          onValue={(on) => order({ type: "screen", on })}
        />
        <div>
          <Switch
            label={t("web-host-speed")}
            on={controls.speed}
            onValue={(on) => order({ type: "speed", on })}
          />
          {controls.by_hand && <p class="muted">{t("web-desk-by-hand")}</p>}
        </div>
      </div>
      <Group
        title={t("column-game")}
        items={[
          playing &&
            asks(t("web-desk-finish"), t("web-desk-finish-warning"), () =>
              order({ type: "finish" }),
            ),
          goes(t("web-desk-another"), "next"),
          !!home.value && [t("web-host-rooms"), () => navigate("/host")],
          !room.ended &&
            asks(t("web-desk-end"), t("web-desk-end-warning"), () =>
              order({ type: "end", ended: true }),
            ),
        ]}
      />
    </Panel>
  );
}

function Group({ title, items }: { title: string; items: Item[] }) {
  const shown = items.filter((item) => item !== false);
  if (!shown.length) return null;
  return (
    <fieldset class="field desk-group">
      <legend>{title}</legend>
      {shown.map(([label, run]) => (
        <Button key={label} onClick={run}>
          {label}
        </Button>
      ))}
    </fieldset>
  );
}
