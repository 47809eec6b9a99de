import check from "@phosphor-icons/core/bold/check-bold.svg";
import type { ComponentChildren, ComponentProps } from "preact";
import { useId } from "preact/hooks";
import { toggled } from "../shell/toggled";
import { t } from "../shell/words";
import type { ChoiceProps } from "./field";
import { Icon } from "./icon";
import "./field.css";
import "./segmented.css";

/** One of a few, all in sight. */
export function Segmented<T>({ label, choices, value, onValue }: ChoiceProps<T>) {
  const name = useId();
  return (
    <Group label={label}>
      {choices.map((choice) => (
        <Segment
          key={choice.value}
          label={choice.label}
          type="radio"
          name={name}
          checked={choice.value === value}
          onChange={() => onValue(choice.value)}
        />
      ))}
    </Group>
  );
}

export function Switch(props: { label: string; on: boolean; onValue: (on: boolean) => void }) {
  const choices = [
    { value: true, label: t("switch-on") },
    { value: false, label: t("switch-off") },
  ];
  return (
    <Segmented label={props.label} choices={choices} value={props.on} onValue={props.onValue} />
  );
}

/** Any number of a few. */
export function Toggles<T>(
  props: Pick<ChoiceProps<T>, "label" | "choices"> & {
    values: readonly T[];
    onValues: (values: T[]) => void;
  },
) {
  const { label, choices, values, onValues } = props;
  return (
    <Group label={label}>
      {choices.map((choice) => (
        <Segment
          key={choice.value}
          label={choice.label}
          type="checkbox"
          checked={values.includes(choice.value)}
          onChange={() => onValues(toggled(values, choice.value))}
        />
      ))}
    </Group>
  );
}

function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="field">
      <legend>{label}</legend>
      <div class="segments">{children}</div>
    </fieldset>
  );
}

function Segment({ label, ...input }: { label: string } & ComponentProps<"input">) {
  return (
    <label class="segment">
      <input {...input} />
      <span>
        {input.checked && <Icon shape={check} />}
        {label}
      </span>
    </label>
  );
}
