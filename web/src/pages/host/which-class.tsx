import { t } from "../../shell/words";
import { Select } from "../../ui/field";
import { forClass, type Part } from "./offer";

/** Nothing, for someone who has no class. `nobody` names the choice of none. */
export function WhichClass({ offer, choices, change, nobody }: Part & { nobody: string }) {
  if (!offer.classes.length) return null;
  const classes = offer.classes.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <div class="controls">
      <Select<string | null>
        label={t("web-class-for")}
        choices={[{ value: null, label: nobody }, ...classes]}
        value={choices.class ?? null}
        onValue={(id) => change(forClass(id))}
      />
    </div>
  );
}
