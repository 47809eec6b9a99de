import type { ComponentChildren } from "preact";
import { t } from "../shell/words";
import "./question-tabs.css";

interface Props {
  label: string;
  tabs: { number: number; answered: boolean }[];
  /** An index of `tabs`. */
  current?: number;
  onChoose: (index: number) => void;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A way to each of several questions, which shows those that are still to be answered. */
export function QuestionTabs({ label, tabs, current, onChoose, children }: Props) {
  return (
    <nav class="question-tabs" aria-label={label}>
      {tabs.map(({ number, answered }, index) => (
        <button
          key={index}
          type="button"
          aria-current={index === current}
          data-answered={answered}
          onClick={() => onChoose(index)}
        >
          {number}
          {!answered && <span class="unseen"> ({t("web-unanswered")})</span>}
        </button>
      ))}
      {children}
    </nav>
  );
}
