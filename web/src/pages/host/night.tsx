import down from "@phosphor-icons/core/bold/arrow-down-bold.svg";
import up from "@phosphor-icons/core/bold/arrow-up-bold.svg";
import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import { useState } from "preact/hooks";
import { BUILT_IN } from "../../api/lists";
import { announce } from "../../shell/announce";
import { t } from "../../shell/words";
import { Button, IconButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Confirm } from "../../ui/dialog";
import { Switch } from "../../ui/segmented";
import { ItemOptions } from "./item-options";
import { type Item, itemName, itemSummary, NEW_ITEMS, typeName, usualNight } from "./items";
import type { Part } from "./offer";
import { SavedNights } from "./saved-nights";
import "./night.css";

/** The night as a list. It is folded away for a host whose questions have no rounds. */
export function Night(part: Part) {
  const { choices, offer, change } = part;
  const isOwn = !!choices.night?.length;
  const usual = usualNight(choices, offer);
  const items = isOwn ? (choices.night ?? []) : usual;
  const pubNight = offer.banks.find(
    ({ id }) => (choices.banks ?? [BUILT_IN]).includes(id) && id === BUILT_IN,
  )?.pub_night;
  const [edited, setEdited] = useState<number>();
  const [resetting, setResetting] = useState(false);
  const set = (night: Item[]) => change({ night });
  const move = (from: number, to: number) => {
    const item = items[from];
    if (!item || !items[to]) return;
    set(items.toSpliced(from, 1).toSpliced(to, 0, item));
    announce(t("editor-moved", { number: to + 1 }));
    // The focus goes with the item.
    const arrow = `.night-list > li:nth-child(${to + 1}) [data-move="${Math.sign(to - from)}"]`;
    requestAnimationFrame(() => document.querySelector<HTMLElement>(arrow)?.focus());
  };
  const add = (item: Item) => {
    set([...items, item]);
    if (item.type === "questions" || item.type === "slide") setEdited(items.length);
  };
  const editedItem = items[edited ?? -1];

  const list = (
    <ol class="night-list">
      {items.map((item, at) => {
        const name = itemName(item, offer);
        return (
          <li key={at}>
            <button type="button" class="night-item" onClick={() => setEdited(at)}>
              <b class="user-text">{name}</b> <span class="muted">{itemSummary(item, offer)}</span>
            </button>
            <IconButton
              icon={up}
              data-move="-1"
              label={t("web-night-up", { name })}
              aria-disabled={!at}
              onClick={() => move(at, at - 1)}
            />
            <IconButton
              icon={down}
              data-move="1"
              label={t("web-night-down", { name })}
              aria-disabled={at === items.length - 1}
              onClick={() => move(at, at + 1)}
            />
            <IconButton
              icon={cross}
              label={t("web-night-remove", { name })}
              disabled={items.length === 1}
              onClick={() => set(items.toSpliced(at, 1))}
            />
          </li>
        );
      })}
    </ol>
  );
  // Changing the list must not move it into the fold or out of it, under the host's hand.
  const [wasOwn] = useState(isOwn);
  const inFold = !wasOwn && !usual.some((item) => item.type === "questions" && item.round);
  const extras = (
    <details class="folded night-extras" open={(inFold && isOwn) || undefined}>
      <summary>{t("web-night-extras")}</summary>
      <div class="stack">
        {inFold && list}
        {pubNight && !isOwn && (
          <Button class="unstretched" onClick={() => set(pubNight)}>
            {t("web-night-pub")}
          </Button>
        )}
        <fieldset class="field">
          <legend>{t("web-night-add")}</legend>
          <div class="row">
            {NEW_ITEMS.map((item) => (
              <Button key={item.type} icon={plus} onClick={() => add(item)}>
                {typeName(item.type)}
              </Button>
            ))}
          </div>
        </fieldset>
        <Switch
          label={t("web-night-jokers")}
          on={!!choices.jokers}
          onValue={(jokers) => change({ jokers })}
        />
        <p class="muted host-hint">{t("web-night-jokers-hint")}</p>
        {offer.mayUpload && <SavedNights {...part} items={items} />}
        {isOwn && (
          <Button class="unstretched" tone="quiet" onClick={() => setResetting(true)}>
            {t("web-night-reset")}
          </Button>
        )}
      </div>
    </details>
  );
  return (
    <Card title={inFold ? undefined : t("web-night")}>
      {!inFold && <p class="muted">{t("web-night-hint")}</p>}
      {!inFold && list}
      {extras}
      {editedItem && edited !== undefined && (
        <ItemOptions
          {...part}
          item={editedItem}
          onItem={(item) => set(items.with(edited, item))}
          onClose={() => setEdited(undefined)}
        />
      )}
      {resetting && (
        <Confirm
          title={t("web-night-reset")}
          yes={t("editor-discard")}
          onClose={() => setResetting(false)}
          onConfirm={() => [set([]), setResetting(false)]}
        >
          <p>{t("web-night-reset-warning")}</p>
        </Confirm>
      )}
    </Card>
  );
}
