import cross from "@phosphor-icons/core/bold/x-bold.svg";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../shell/words";
import { Button, IconButton } from "./button";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  wide?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is drawn. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing, unlike removal, gives the focus back.
    return () => element?.close();
  }, []);
  // A file input's own `cancel` bubbles up to here.
  const cancel = (event: Event) => event.target === event.currentTarget && onClose();
  return (
    <dialog ref={dialog} class="dialog" data-wide={wide} aria-labelledby={id} onCancel={cancel}>
      <div class="dialog-top">
        <h2 id={id}>{title}</h2>
        <IconButton icon={cross} label={t("web-close")} onClick={onClose} />
      </div>
      <div class="stack">{children}</div>
    </dialog>
  );
}

/** Asks before a step that cannot be taken back. */
export function Confirm(props: Props & { yes: string; no?: string; onConfirm: () => void }) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      {props.children}
      <div class="row dialog-actions">
        <Button onClick={props.onClose}>{props.no ?? t("web-cancel")}</Button>
        <Button tone="primary" onClick={props.onConfirm}>
          {props.yes}
        </Button>
      </div>
    </Dialog>
  );
}
