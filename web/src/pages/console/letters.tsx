import { useState } from "preact/hooks";
import { toggled } from "../../shell/toggled";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";

interface Props {
  label: string;
  options: string[];
  /** The letters are then pressed in turn, and given once all are placed. */
  ordering?: boolean;
  /** Each press then adds a letter to the answer, or takes it out. */
  several?: boolean;
  /** The options that can be chosen; usually all. */
  standing?: number[];
  chosen?: number[];
  onChosen: (options: number[]) => void;
  onClear?: () => void;
}

/** A row of letter buttons, for an answer that the host enters. */
export function Letters(props: Props) {
  const { label, options, ordering, standing, chosen = [], onChosen, onClear } = props;
  const [begun, setBegun] = useState<number[]>();
  const shown = begun ?? chosen;
  const press = (option: number) => {
    if (props.several) {
      const next = toggled(chosen, option);
      return next.length ? onChosen(next) : onClear?.();
    }
    if (!ordering) return onChosen([option]);
    const next = toggled(begun ?? [], option);
    const whole = next.length === options.length;
    setBegun(whole || !next.length ? undefined : next);
    if (whole) onChosen(next);
  };
  return (
    <fieldset class="field desk-letters" aria-label={label}>
      {options.map((text, option) => (
        <button
          key={option}
          type="button"
          title={text}
          aria-pressed={shown.includes(option)}
          disabled={standing && !standing.includes(option)}
          onClick={() => press(option)}
        >
          {letter(option)}
          {ordering && shown.includes(option) && <sup>{shown.indexOf(option) + 1}</sup>}
        </button>
      ))}
      {onClear && chosen.length > 0 && (
        <button
          type="button"
          class="desk-clear"
          aria-label={t("web-desk-clear-of", { label })}
          onClick={onClear}
        >
          {t("web-desk-clear")}
        </button>
      )}
    </fieldset>
  );
}
