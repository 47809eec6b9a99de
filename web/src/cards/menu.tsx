import check from "@phosphor-icons/core/bold/check-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Icon } from "../ui/icon";
import { type Entry, entryAt } from "./entries";
import { Picture, Swatch } from "./picture";
import "./menu.css";

/** The guesses at one card so far, alone or in a race. */
export interface Guesses {
  menu: Schema["Menu"];
  misses: Schema["Miss"][];
  shown?: { card: number } | null;
  /** The code of the room that it is played in. */
  room?: string;
}

type State = "open" | "right" | "tried" | "excluded";

function stateOf({ number, color, item }: Entry, { menu, misses, shown }: Guesses): State {
  if (number === shown?.card) return "right";
  if (misses.some(({ card }) => card === number)) return "tried";
  const excluded = misses.some(({ card, hint }) => {
    const miss = entryAt(menu, card);
    const shared = color === miss?.color ? "color" : item === miss?.item ? "item" : "neither";
    return hint && hint !== shared;
  });
  return excluded ? "excluded" : "open";
}

interface Props {
  view: Guesses;
  chosen?: number;
  onChoose: (number: number) => void;
}

/** The entries are one group of radio buttons, so a thousand of them are one stop for Tab. */
export function Menu({ view, chosen, onChoose }: Props) {
  const { menu } = view;
  const letters = Math.max(...menu.items.map(({ name }) => name.length));
  const notes: Record<State, string | undefined> = {
    open: undefined,
    right: t("web-option-right"),
    tried: t("web-option-wrong"),
    excluded: t("web-cards-excluded"),
  };
  const tile = (entry: Entry) => {
    const state = stateOf(entry, view);
    return (
      <label key={entry.number} class="entry" data-state={state}>
        <input
          type="radio"
          name="card"
          value={entry.number}
          aria-label={[`${entry.number}: ${entry.name}`, notes[state]].filter(Boolean).join(", ")}
          checked={entry.number === chosen}
          onChange={() => onChoose(entry.number)}
        />
        <span class="entry-number">{entry.number}</span>
        {state === "tried" && <Icon shape={cross} />}
        {state === "right" && <Icon shape={check} />}
        <Picture color={entry.color} item={entry.item} room={view.room} />
        <span class="entry-name">{entry.item.name}</span>
      </label>
    );
  };
  return (
    <fieldset
      class="entries"
      disabled={!!view.shown}
      style={{ "--items": menu.items.length, "--letters": letters }}
    >
      <legend class="unseen">{t("table-ask")}</legend>
      {menu.colors.map((color, row) => (
        <div key={color.name} class="entries-row">
          <p class="entries-color">
            <Swatch color={color} />
            {color.name}
          </p>
          <div class="entries-tiles">
            {menu.items.map((_, column) => {
              const entry = entryAt(menu, row * menu.items.length + column + 1);
              return entry && tile(entry);
            })}
          </div>
        </div>
      ))}
    </fieldset>
  );
}
