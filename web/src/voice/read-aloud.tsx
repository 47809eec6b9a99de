import talking from "@phosphor-icons/core/bold/user-sound-bold.svg";
import { useEffect } from "preact/hooks";
import { useAtom } from "../shell/atom";
import { savedSwitch } from "../shell/saved";
import { type Language, t } from "../shell/words";
import { IconButton } from "../ui/button";
import { hush, noVoice, speak, unspoken } from "./speech";

const wanted = savedSwitch("read-aloud");

/** Once it is pressed, this device reads each question out. */
export function ReadAloud({ sentences, language }: { sentences: string[]; language?: Language }) {
  const [isOn, missing] = [useAtom(wanted), useAtom(unspoken)];
  useEffect(() => {
    if (!isOn || !sentences.length) return;
    unspoken.set(undefined);
    speak(sentences, language);
    return hush;
  }, [isOn, sentences.join()]);
  return (
    <>
      <IconButton
        class="question-aloud"
        icon={talking}
        label={t("voice-read")}
        aria-pressed={isOn}
        onClick={() => wanted.set(!isOn)}
      />
      {isOn && missing && (
        <p class="question-unspoken" role="status">
          {noVoice(missing)}
        </p>
      )}
    </>
  );
}
