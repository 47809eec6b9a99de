import type { Schema } from "../api/client";
import { language, t } from "../shell/words";
import "./charts.css";

type Accuracy = Schema["Accuracy"];

/** Each bar has its figures beside it, so the drawing is only for the eye. */
export function Bars({ rows }: { rows: Accuracy[] }) {
  return (
    <ul class="bars">
      {rows.map(({ label, correct, answered, percent }) => (
        <li key={label}>
          <span>{label}</span>
          <span>
            <b>{percent}%</b>{" "}
            <span class="muted">
              {correct}/{answered}
            </span>
          </span>
          <span class="bars-track">
            <span style={{ width: `${percent}%` }} />
          </span>
        </li>
      ))}
    </ul>
  );
}

/** A bar is full at twice an ordinary adult's rating. */
const FULL_RATING = 2000;

export function Ratings({ rows }: { rows: Accuracy[] }) {
  const rated = rows.flatMap(({ label, rating }) => (rating ? [{ label, ...rating }] : []));
  const signed = new Intl.NumberFormat(language.value, { signDisplay: "always" });
  return (
    <ul class="bars">
      {rated
        .sort((a, b) => b.value - a.value)
        .map(({ label, value, change }) => (
          <li key={label}>
            <span>{label}</span>
            <span>
              <b>{value}</b> {!!change && <span class="muted">({signed.format(change)})</span>}
            </span>
            <span class="bars-track">
              <span style={{ width: `${Math.min(100, (100 * value) / FULL_RATING)}%` }} />
            </span>
          </li>
        ))}
    </ul>
  );
}

const BOX = { width: 360, height: 170, left: 44, margin: 12 };

/** The accuracy of the latest games, oldest at the left. */
export function Trend({ games }: { games: Accuracy[] }) {
  const right = BOX.width - BOX.margin;
  const y = (percent: number) =>
    BOX.margin + ((100 - percent) * (BOX.height - 2 * BOX.margin)) / 100;
  const x = (index: number) => BOX.left + ((index + 0.5) * (right - BOX.left)) / games.length;
  const points = games.map((game, index) => ({ x: x(index), y: y(game.percent) }));
  const percents = games.map((game) => `${game.percent}%`).join(", ");
  return (
    <svg
      class="trend"
      viewBox={`0 0 ${BOX.width} ${BOX.height}`}
      role="img"
      aria-label={t("stats-trend", { percents })}
    >
      {[0, 50, 100].map((percent) => (
        <g key={percent}>
          <line x1={BOX.left} x2={right} y1={y(percent)} y2={y(percent)} />
          <text x={BOX.left - 6} y={y(percent)}>
            {percent}%
          </text>
        </g>
      ))}
      <polyline points={points.map((point) => `${point.x},${point.y}`).join(" ")} />
      {points.map((point) => (
        <circle key={point.x} cx={point.x} cy={point.y} r={4} />
      ))}
    </svg>
  );
}
