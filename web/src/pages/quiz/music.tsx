import notes from "@phosphor-icons/core/bold/music-notes-bold.svg";
import { useAtom } from "../../shell/atom";
import { savedSwitch } from "../../shell/saved";
import { t } from "../../shell/words";
import { IconButton } from "../../ui/button";

/** Alone, there is music only once it is asked for. */
export const musicWanted = savedSwitch("music");

export function MusicButton() {
  const isOn = useAtom(musicWanted);
  return (
    <IconButton
      icon={notes}
      label={t("web-sound-music")}
      aria-pressed={isOn}
      onClick={() => musicWanted.set(!isOn)}
    />
  );
}
