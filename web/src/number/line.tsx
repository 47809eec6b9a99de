import star from "@phosphor-icons/core/fill/star-fill.svg";
import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Icon } from "../ui/icon";
import { brief } from "./figures";
import "./line.css";

const ZOOM_STEP = 4n;
const NARROWEST = 10n;
const LONGEST_LABEL = 4;

/** The `size` whole numbers that begin at `low`. Each takes up a cell of the line. */
interface Span {
  low: bigint;
  size: bigint;
}

function spanOf({ low, high }: Schema["Range"]): Span {
  return { low: BigInt(low), size: BigInt(high) - BigInt(low) + 1n };
}

/** The part of `whole` to show. It closes in by steps, so that `left` is seen to shrink between. */
function closeUp(whole: Span, left: Span): Span {
  let size = whole.size;
  while (size > NARROWEST && size / ZOOM_STEP > left.size) size /= ZOOM_STEP;
  if (size === whole.size) return whole;
  if (size < NARROWEST) size = NARROWEST;
  const centred = left.low - (size - left.size) / 2n;
  const highest = whole.low + whole.size - size;
  return { low: centred < whole.low ? whole.low : centred > highest ? highest : centred, size };
}

/** How far along `span` the cell of `number` begins, or has its middle, as a CSS percentage. */
function along(span: Span, number: bigint, middle = false): string {
  const halves = (number - span.low) * 2n + (middle ? 1n : 0n);
  return `${Number((halves * 5000n) / span.size) / 100}%`;
}

const edges = (part: Span, of: Span) => ({
  "--from": along(of, part.low),
  "--to": along(of, part.low + part.size),
});

interface Search {
  range: Schema["Range"];
  possible: Schema["Range"];
  recent: Schema["Attempt"][];
  best?: string | null;
  result?: unknown;
}

/** The whole range above, and below it a close-up of what is still possible. */
export function NumberLine({ view }: { view: Search }) {
  const [whole, left] = [spanOf(view.range), spanOf(view.possible)];
  const near = closeUp(whole, left);
  const within = (span: Span, number: bigint) =>
    number >= span.low && number < span.low + span.size;
  const cells =
    near.size <= NARROWEST
      ? Array.from({ length: Number(near.size) }, (_, index) => near.low + BigInt(index))
      : [];
  const labelled = cells.every((cell) => String(cell).length <= LONGEST_LABEL);
  const pins = new Map(view.recent.map(({ guess, verdict }) => [BigInt(guess), verdict]));
  return (
    <div class="line">
      <div aria-hidden="true">
        <p class="line-ends muted">
          <span>{brief(view.range.low)}</span>
          <span>{brief(view.range.high)}</span>
        </p>
        <div class="line-whole">
          <div class="line-lit" style={edges(left, whole)} />
        </div>
        <div class="line-beam" style={edges(near, whole)} />
        <div class="line-near" data-ruled={!cells.length}>
          <div class="line-lit" style={edges(left, near)} />
          {cells.map((cell) => (
            <span key={String(cell)} class="line-cell" data-lit={within(left, cell)}>
              {labelled && String(cell)}
            </span>
          ))}
        </div>
        <div class="line-pins">
          {[...pins]
            .filter(([guess]) => within(near, guess))
            .map(([guess, verdict]) => (
              <span
                key={String(guess)}
                data-verdict={verdict}
                style={{ left: along(near, guess, true) }}
              />
            ))}
          {view.best && (
            <b style={{ left: along(near, BigInt(view.best), true) }}>
              <Icon shape={star} />
            </b>
          )}
        </div>
      </div>
      {!view.result && (
        <p class="line-left muted">{t("web-number-left", { count: brief(left.size) })}</p>
      )}
    </div>
  );
}
