import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Confirm } from "../../ui/dialog";
import { Page } from "../../ui/page";
import { Refusal } from "../../ui/refusal";
import { Tabs } from "../../ui/tabs";

/** One of the three lists, under the links between them. */
export function Listing(props: { title: string; lead: string; children: ComponentChildren }) {
  const tabs = [
    ["/editor", t("editor-banks")],
    ["/editor/decks", t("editor-decks")],
    ["/editor/ladders", t("editor-ladders")],
  ];
  return (
    <Page title={props.title} lead={props.lead}>
      <Tabs label={t("editor-tabs")} tabs={tabs} />
      {props.children}
    </Page>
  );
}

/** Once it is drawn, gives the focus to the last `selector` in the `within` around a button. */
export function focusLast(button: Element, within: string, selector: string): void {
  const area = button.closest(within);
  requestAnimationFrame(() =>
    [...(area?.querySelectorAll<HTMLElement>(selector) ?? [])].at(-1)?.focus(),
  );
}

/** Adds a line to the group of fields that it ends, ready to be typed in. */
export function AddLine({ label, onAdd }: { label: string; onAdd: () => void }) {
  const add = (button: Element) => {
    focusLast(button, "fieldset", ".editor-line > input");
    onAdd();
  };
  return (
    <Button tone="quiet" icon={plus} onClick={(event) => add(event.currentTarget)}>
      {label}
    </Button>
  );
}

/** The end of a form. Leaving by its button asks before it drops changes. */
export function SaveRow(props: {
  changed: boolean;
  error?: string;
  onLeave: () => void;
  children?: ComponentChildren;
}) {
  const [asking, setAsking] = useState(false);
  return (
    <div class="editor-save">
      <Refusal message={props.error} />
      <div class="row">
        <Button type="submit" tone="primary">
          {t("editor-save")}
        </Button>
        {props.children}
        <Button tone="quiet" onClick={() => (props.changed ? setAsking(true) : props.onLeave())}>
          {t("web-cancel")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t("editor-unsaved")}
          yes={t("editor-discard")}
          no={t("editor-keep-editing")}
          onConfirm={props.onLeave}
          onClose={() => setAsking(false)}
        >
          <p>{t("editor-discard-warning")}</p>
        </Confirm>
      )}
    </div>
  );
}
