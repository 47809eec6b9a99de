import type { Schema } from "../../api/client";
import { categoriesOf } from "../../setup/banks";
import { save, saved } from "../../shell/saved";

export interface Choices {
  banks: string[];
  /** None means all. */
  categories: string[];
  set?: string;
  ladder?: string;
  level?: Schema["Level"];
  region?: Schema["Region"];
  /** Seconds, 0 being no clock. Left out, it is the ladder's. */
  timer?: number;
}

export interface Playable {
  banks: Schema["Bank"][];
  ladders: Schema["Ladder"][];
}

export const remember = (choices: Choices) => save("quiz", JSON.stringify(choices));

/** The last game's choices, with the clock that the profile asks for. */
export function firstChoices(usualTimer?: number): Choices {
  const played = lastChoices();
  return { ...played, timer: usualTimer ?? played.timer };
}

export function lastChoices(): Choices {
  try {
    const { banks, categories, set, ladder, level, region, timer } = JSON.parse(
      saved("quiz") ?? "",
    );
    return { banks: [...banks], categories: [...categories], set, ladder, level, region, timer };
  } catch {
    return { banks: [], categories: [] };
  }
}

/** What the chosen banks offer, and the choices less whatever is no longer offered. */
export function fit(wanted: Choices, playable: Playable) {
  const found = playable.banks.filter((bank) => wanted.banks.includes(bank.id));
  const banks = found.length ? found : playable.banks.slice(0, 1);
  const categories = categoriesOf(banks);
  const sets = [...new Set(banks.flatMap((bank) => bank.sets))];
  const ladder = playable.ladders.find(({ id }) => id === wanted.ladder) ?? playable.ladders[0];
  const set = sets.find((name) => name === wanted.set);
  const choices: Choices = {
    banks: banks.map((bank) => bank.id),
    // A set is played whole.
    categories: set ? [] : wanted.categories.filter((id) => categories.has(id)),
    set,
    ladder: ladder?.id,
    level: wanted.level,
    region: wanted.region,
    timer: wanted.timer,
  };
  return { choices, categories, sets };
}
