import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { USUAL } from "../../api/forms";
import { soundOf } from "../../room/shown";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Labelled } from "../../ui/field";
import { Switch } from "../../ui/segmented";
import { Panel, useConsole } from "./context";

/** The stage's music and voice, and letting the show run itself. */
export function SoundPanel() {
  const { room, scene, order, open, pace } = useConsole();
  const sound = soundOf(room);
  const [loud, setLoud] = useState(sound.volume || USUAL.sound.volume);
  const change = (part: Partial<Schema["Sound"]>) => order({ type: "sound", ...part });
  const run = async () => {
    if (!(await change({ voice: true }))) return;
    open();
    pace.setAutomatic(true);
  };
  return (
    <Panel title={t("web-sound")}>
      <Labelled label={t("web-sound-volume")}>
        {(ties) => (
          <input
            {...ties}
            class="desk-volume"
            type="range"
            min={5}
            max={100}
            step={5}
            value={loud}
            onInput={(event) => setLoud(event.currentTarget.valueAsNumber)}
            onChange={(event) => change({ volume: event.currentTarget.valueAsNumber })}
          />
        )}
      </Labelled>
      <div class="desk-switches">
        <Switch
          label={t("web-mute")}
          on={!sound.volume}
          onValue={(on) => change({ volume: on ? 0 : loud })}
        />
        <Switch
          label={t("web-sound-music")}
          on={sound.music}
          onValue={(music) => change({ music })}
        />
        <Switch
          label={t("web-sound-voice")}
          on={sound.voice}
          onValue={(voice) => change({ voice })}
        />
        {sound.voice && (
          <Switch
            label={t("web-sound-waits")}
            on={sound.waits}
            onValue={(waits) => change({ waits })}
          />
        )}
      </div>
      {scene.phase !== "podium" && (
        <>
          <p class="muted">{t("web-automatic-hint")}</p>
          <Button onClick={run}>{t("web-automatic")}</Button>
        </>
      )}
    </Panel>
  );
}
