import picture from "@phosphor-icons/core/bold/image-bold.svg";
import { useState } from "preact/hooks";
import { useUpload } from "../../api/upload";
import { announce } from "../../shell/announce";
import { t } from "../../shell/words";
import { FileButton } from "../../ui/file-button";
import { Refusal } from "../../ui/refusal";

interface Props {
  /** The deck's name. One that is not there is made. */
  deck: () => string;
  label: string;
  onAdded: () => void;
}

/** Each picture is for the item that its file is named after. One that is refused holds up no other. */
export function AddPictures({ deck, label, onAdded }: Props) {
  const { progress, send, lastError } = useUpload();
  const [refusals, setRefusals] = useState<string[]>([]);
  const add = async (files: File[]) => {
    const [name, refused] = [deck(), [] as string[]];
    for (const file of files) {
      const done = await send("/api/v1/decks/pictures", file, { deck: name, file: file.name });
      if (!done) refused.push(lastError()?.message ?? file.name);
    }
    setRefusals([...new Set(refused)]);
    if (refused.length < files.length) announce(t("editor-saved"));
    onAdded();
  };
  return (
    <div class="stack">
      <div class="row">
        <FileButton icon={picture} label={label} accept="image/*" onFiles={add} />
        {progress !== undefined && <progress aria-label={t("editor-sending")} value={progress} />}
      </div>
      {refusals.map((message) => (
        <Refusal key={message} message={message} />
      ))}
    </div>
  );
}
