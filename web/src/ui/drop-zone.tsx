import uploadIcon from "@phosphor-icons/core/bold/upload-simple-bold.svg";
import { useEffect, useRef, useState } from "preact/hooks";
import { keep, kept } from "../shell/kept";
import { formatTime, t } from "../shell/words";
import { Button } from "./button";
import { asOne } from "./dropped";
import { Labelled } from "./field";
import { Icon } from "./icon";
import { Refusal } from "./refusal";
import "./drop-zone.css";

interface Props {
  label: string;
  hint: string;
  accept?: string;
  progress?: number;
  error?: string;
  /** Whether several files, or a folder, are taken as one zip. */
  together?: boolean;
  /** For a box in which to paste or type, instead of a file. `name` is what to call the result. */
  paste?: { label: string; example: string; name: string };
  /** Resolves to true once the file is stored. */
  onFile: (file: File) => unknown;
}

/** What is in it outlasts a reload, until it is stored. */
function PasteBox({
  label,
  example,
  name,
  onFile,
}: NonNullable<Props["paste"]> & Pick<Props, "onFile">) {
  const memory = `paste.${name}`;
  const [text, setText] = useState(kept<string>(memory) ?? "");
  const [isOpen, setOpen] = useState(!!text);
  const type = (next: string) => {
    setText(next);
    keep(memory, next || undefined);
  };
  const read = async (text: string) => {
    const when = formatTime(new Date().toISOString());
    if ((await onFile(new File([text], `${name} ${when}.txt`))) === true) type("");
  };
  useEffect(() => {
    // Pasting anywhere else on the page fills the box.
    const paste = ({ target, clipboardData }: ClipboardEvent) => {
      const pasted = clipboardData?.getData("text/plain");
      if (!pasted || (target instanceof Element && target.closest("input, textarea, dialog")))
        return;
      type(pasted);
      setOpen(true);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);
  return (
    <details class="folded" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{label}</summary>
      <div class="stack">
        <Labelled label={name}>
          {(ties) => (
            <textarea
              {...ties}
              rows={8}
              placeholder={example}
              value={text}
              onInput={(event) => type(event.currentTarget.value)}
            />
          )}
        </Labelled>
        <Button tone="primary" disabled={!text.trim()} onClick={() => read(text)}>
          {t("editor-paste-read")}
        </Button>
      </div>
    </details>
  );
}

/** A file button that also takes a file dropped anywhere on the page, unless a dialog covers it. */
export function DropZone({ label, hint, accept, progress, error, together, paste, onFile }: Props) {
  const [over, setOver] = useState(false);
  const zone = useRef<HTMLLabelElement>(null);
  const takeOne = (file?: File) => file && progress === undefined && onFile(file);
  const take = async (files: File[], entries?: FileSystemEntry[]) =>
    takeOne(together ? await asOne(files, entries) : files[0]);
  useEffect(() => {
    const handle = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      // Otherwise a near miss would have the browser open the file in place of the page.
      event.preventDefault();
      const dialogs = [...document.querySelectorAll("dialog[open]")];
      if (dialogs.some((dialog) => !dialog.contains(zone.current))) return;
      setOver(event.type === "dragover");
      if (event.type !== "drop") return;
      const { files, items } = event.dataTransfer;
      take(
        [...files],
        [...items].flatMap((item) => item.webkitGetAsEntry() ?? []),
      );
    };
    const types = ["dragover", "dragleave", "drop"] as const;
    for (const type of types) addEventListener(type, handle);
    return () => {
      for (const type of types) removeEventListener(type, handle);
    };
  });
  const stage = progress === 1 ? t("editor-reading") : t("editor-sending");
  const chosen = (input: HTMLInputElement) => {
    take([...(input.files ?? [])]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  };
  return (
    <div class="stack">
      <label ref={zone} class="drop-zone" data-over={over || undefined}>
        <input
          type="file"
          accept={accept}
          multiple={together}
          onChange={(event) => chosen(event.currentTarget)}
        />
        <Icon shape={uploadIcon} />
        <strong>{label}</strong>
        <span class="muted">{hint}</span>
      </label>
      {paste && <PasteBox {...paste} onFile={takeOne} />}
      {progress !== undefined && (
        <div class="drop-progress">
          <p role="status">{stage}</p>
          {progress < 1 ? (
            <progress aria-label={stage} value={progress} />
          ) : (
            <progress key="endless" aria-label={stage} />
          )}
        </div>
      )}
      <Refusal message={error} />
    </div>
  );
}
