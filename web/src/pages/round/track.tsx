import check from "@phosphor-icons/core/bold/check-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import heart from "@phosphor-icons/core/fill/heart-fill.svg";
import type { Schema } from "../../api/client";
import type { ViewOf } from "../../game/use-game";
import { t } from "../../shell/words";
import { Icon } from "../../ui/icon";

/** The game's bar says the same in words. */
export function Lives({ lives, most_lives }: Schema["RunStanding"]) {
  return (
    <p class="lives" aria-hidden="true">
      {Array.from({ length: most_lives }, (_, life) => (
        <span key={life} data-lost={life >= lives}>
          <Icon shape={heart} />
        </span>
      ))}
    </p>
  );
}

/** A mark for each question: right, wrong, or its number while it is still to come. */
export function Track({ view }: { view: ViewOf<"round"> }) {
  return (
    <ol class="track">
      {Array.from({ length: view.questions }, (_, index) => {
        const mark = view.marks[index];
        const current = !view.result && index + 1 === view.number;
        return (
          <li key={index} data-right={mark} aria-current={current && "step"}>
            {mark === undefined ? (
              index + 1
            ) : (
              <>
                <Icon shape={mark ? check : cross} />
                <span class="unseen">{mark ? t("verdict-correct") : t("verdict-wrong")}</span>
              </>
            )}
          </li>
        );
      })}
    </ol>
  );
}
