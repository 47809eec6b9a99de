import type { Schema } from "../api/client";
import { BUILT_IN } from "../api/lists";
import { t } from "../shell/words";
import { Toggles } from "../ui/segmented";

/** Someone who ticks a bank of their own while only the built-in one is ticked means to play theirs. */
export function ticked(before: string[], after: string[]): string[] {
  const isFirstOwn = before.length === 1 && before[0] === BUILT_IN && after.length > 1;
  return isFirstOwn ? after.filter((id) => id !== BUILT_IN) : after;
}

/** The names of these banks' categories, by id. */
export const categoriesOf = (banks: Schema["Bank"][]): Map<string, string> =>
  new Map(banks.flatMap((bank) => bank.categories).map(({ id, name }) => [id, name]));

/** More than this are folded away. */
const FEW_CATEGORIES = 12;

export function Categories(props: {
  names: Map<string, string>;
  chosen: string[];
  onChosen: (ids: string[]) => void;
}) {
  const { names, chosen, onChosen } = props;
  const all = { value: "", label: t("setup-all-categories") };
  const pick = (ids: string[]) =>
    onChosen(ids.at(-1) === all.value ? [] : ids.filter((id) => id !== all.value));
  const toggles = (
    <Toggles
      label={t("column-categories")}
      choices={[all, ...[...names].map(([value, label]) => ({ value, label }))]}
      values={chosen.length ? chosen : [all.value]}
      onValues={pick}
    />
  );
  if (names.size <= FEW_CATEGORIES) return toggles;
  const listed = chosen.map((id) => names.get(id)).join(", ") || t("web-categories-all");
  return (
    <details class="folded">
      <summary>{t("web-categories-are", { chosen: listed })}</summary>
      {toggles}
    </details>
  );
}
