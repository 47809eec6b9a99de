import type { Schema } from "../api/client";
import { t } from "../shell/words";
import type { Choice } from "../ui/field";

type Ladder = Schema["Ladder"];

/** A lone bank's own prizes take the place of the usual ladder, which is listed first. This is its id, if they do. */
export function replacedLadder(ladders: Ladder[], banks: Schema["Bank"][]): string | undefined {
  return banks.length === 1 && banks[0]?.has_prizes ? ladders[0]?.id : undefined;
}

/** A built-in ladder goes by its top prize. */
export function ladderChoices(ladders: Ladder[], replaced?: string): Choice<string>[] {
  return ladders.map(({ id, name, own, rungs }) => {
    const label = own ? name : (rungs.at(-1)?.prize ?? name);
    return { value: id, label: id === replaced ? t("ladder-of-the-bank") : label };
  });
}
