import { useState } from "preact/hooks";
import { Avatar } from "../../room/avatar";
import { PhotoButton } from "../../room/photo-button";
import { levelChoices } from "../../setup/levels";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Select } from "../../ui/field";
import { type Seat, useConsole } from "./context";

/** The photographs that wait for the host's yes. Each is covered until asked for, since the TV may mirror this screen. */
export function WaitingPhotos() {
  const { code, controls, order } = useConsole();
  const [shown, setShown] = useState<string>();
  return (
    <>
      {controls.photos.map(({ name, id }) => (
        <div key={id} class="desk-notice desk-photo-offer">
          <p class="user-text">{t("web-photo-offered", { name })}</p>
          {shown === id ? (
            <div class="row">
              <Avatar photo={id} room={code} />
              <Button onClick={() => order({ type: "photo", name, id, approve: true })}>
                {t("web-photo-approve")}
              </Button>
              <Button onClick={() => order({ type: "photo", name, id, approve: false })}>
                {t("web-photo-refuse")}
              </Button>
            </div>
          ) : (
            <Button onClick={() => setShown(id)}>{t("web-photo-look")}</Button>
          )}
        </div>
      ))}
    </>
  );
}

/** What the host can give one player: a level, and a photograph. */
export function Personal({ seat: { name, level, photo } }: { seat: Seat }) {
  const console = useConsole();
  const { room, controls, order } = console;
  return (
    <>
      {controls.level && (
        <Select
          label={t("setup-level")}
          choices={levelChoices()}
          value={level ?? controls.level}
          onValue={(level) => order({ type: "level", name, level })}
        />
      )}
      {(room.format === "show" || photo) && (
        <div class="row">
          <PhotoButton pass={console} name={name} />
          {photo && (
            <Button onClick={() => order({ type: "photo", name, id: photo, approve: false })}>
              {t("web-photo-remove")}
            </Button>
          )}
        </div>
      )}
    </>
  );
}
