import uploadIcon from "@phosphor-icons/core/bold/upload-simple-bold.svg";
import { useEffect, useRef, useState } from "preact/hooks";
import { type ApiError, failureIn } from "../../api/client";
import { Atom, useAtom } from "../../shell/atom";
import { keep, kept, useAskBeforeClosing } from "../../shell/kept";
import { language, t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Labelled } from "../../ui/field";
import { Icon } from "../../ui/icon";
import { asOne } from "./dropped";
import { Refusal } from "./parts";

const LONGEST_NAME = 40;

/** A name for what a file holds. */
export function nameOf(file: File): string {
  return [...file.name.replace(/(?<=.)\.[^.]*$/, "")].slice(0, LONGEST_NAME).join("").trim();
}

interface Sending {
  request?: XMLHttpRequest;
  progress?: number;
  error?: ApiError;
}

const named = new Map<string, Atom<Sending>>();

/**
 * Sends files, by XMLHttpRequest since `fetch` cannot tell how far it has come. An upload with a `name`
 * goes on when its page is left, and is found again by that name.
 */
export function useUpload(name?: string) {
  const [state] = useState(() => named.get(name ?? "") ?? new Atom<Sending>({}));
  const { progress, error } = useAtom(state);
  const abort = () => state.value.request?.abort();
  useAskBeforeClosing(progress !== undefined);
  useEffect(() => {
    if (!name) return abort;
    named.set(name, state);
    return undefined;
  }, []);

  /** Gives nothing when the file was refused, and then `error` says why. */
  const send = <T,>(to: string, file: File, query = {}) =>
    new Promise<T | undefined>((resolve) => {
      const request = new XMLHttpRequest();
      const given = Object.entries(query).filter(([, value]) => value !== undefined);
      request.open("POST", `${to}?${new URLSearchParams(given as string[][])}`);
      request.setRequestHeader("Content-Type", "application/octet-stream");
      request.setRequestHeader("Accept-Language", language.value);
      request.responseType = "json";
      request.upload.onprogress = ({ loaded, total }) =>
        state.set({ request, progress: total ? loaded / total : 1 });
      const end = (error?: ApiError, reply?: T) => {
        state.set({ error });
        resolve(reply);
      };
      request.onabort = () => end();
      request.onerror = () => end(failureIn(undefined));
      request.onload = () =>
        request.status < 300 ? end(undefined, request.response) : end(failureIn(request.response));
      state.set({ request, progress: 0 });
      request.send(file);
    });
  return {
    progress,
    error,
    lastError: () => state.value.error,
    send,
    abort,
    clear: () => state.set({}),
  };
}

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
    const when = new Date().toLocaleString(language.value, {
      dateStyle: "medium",
      timeStyle: "short",
    });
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
    <details
      class="editor-details"
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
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
      <label ref={zone} class="editor-drop" data-over={over || undefined}>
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
        <div class="editor-progress">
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
