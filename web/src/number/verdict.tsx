import down from "@phosphor-icons/core/bold/arrow-down-bold.svg";
import up from "@phosphor-icons/core/bold/arrow-up-bold.svg";
import check from "@phosphor-icons/core/bold/check-bold.svg";
import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Icon } from "../ui/icon";
import "./verdict.css";

export const ARROWS = { higher: up, lower: down, correct: check };
/** Past this many characters a sentence of figures is set small. */
const LONG = 90;

export const verdictSaid = (verdict: Schema["Verdict"]) =>
  ({ higher: t("number-higher"), lower: t("number-lower"), correct: t("verdict-correct") })[
    verdict
  ];

interface Props {
  verdict?: Schema["Verdict"];
  /** Stands in while there is no verdict. */
  title: string;
  sentence: string;
}

/** Higher or lower, and what follows. It takes its colours from a `.hunt` around it. */
export function Verdict({ verdict, title, sentence }: Props) {
  return (
    <div class="hunt-verdict" data-verdict={verdict}>
      <h2>
        {verdict && <Icon shape={ARROWS[verdict]} />}
        {verdict ? verdictSaid(verdict) : title}
      </h2>
      <p data-long={sentence.length > LONG}>{sentence}</p>
    </div>
  );
}
