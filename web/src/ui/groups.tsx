import check from "@phosphor-icons/core/bold/check-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import type { ComponentChildren } from "preact";
import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Icon } from "./icon";
import "./groups.css";

interface Props {
  marking: Schema["Marking"];
  onRuling: (text: string, accept: boolean) => void;
  /** What stands beside a group. */
  children?: (group: Schema["WrittenGroup"]) => ComponentChildren;
}

/** What was written, in groups. One tap on a group makes it right, or wrong again. */
export function Groups({ marking: { groups, more }, onRuling, children }: Props) {
  if (!groups.length) return <p class="muted">{t("web-marking-none")}</p>;
  return (
    <>
      <ul class="groups">
        {groups.map((group) => {
          const { text, count, names, right, near, ruled } = group;
          return (
            <li key={text}>
              <button
                type="button"
                aria-pressed={right}
                data-near={near && !ruled}
                onClick={() => onRuling(text, !right)}
              >
                <Icon shape={right ? check : cross} />
                <span class="user-text">
                  <bdi>{text}</bdi>{" "}
                  <small class="muted">
                    {names.join(", ") + (count > names.length ? ", …" : "")}
                  </small>
                </span>{" "}
                {near && !ruled && <small class="tag">{t("marking-near")}</small>} <b>×{count}</b>
              </button>
              {children?.(group)}
            </li>
          );
        })}
      </ul>
      {more > 0 && <p class="muted">{t("web-marking-more", { count: more })}</p>}
    </>
  );
}
