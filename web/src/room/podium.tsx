import crown from "@phosphor-icons/core/fill/crown-fill.svg";
import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Icon } from "../ui/icon";
import "./podium.css";

export const STEPS = 3;

/** The first three, who step up from third to first. Equals stand equally high. */
export function Podium({ placings }: { placings: Schema["Placing"][] }) {
  if (!placings.length) return null;
  return (
    <ol class="podium" aria-label={t("web-room-podium")}>
      {placings.slice(0, STEPS).map(({ rank, name, score }) => (
        <li key={name} data-rank={rank}>
          {rank === 1 && <Icon shape={crown} />}
          <bdi>{name}</bdi>
          <span class="podium-step">
            <b>{rank}</b> {t("web-room-points", { count: score })}
          </span>
        </li>
      ))}
    </ol>
  );
}
