import type { Schema } from "../../api/client";
import type { Shown } from "../../room/shown";
import { language, t } from "../../shell/words";
import type { Cue } from "../../stage/cue";
import "./parts.css";

const FASTEST_SHOWN = 5;

/** The host's words, and after a reveal how the room did, unless a contestant answered alone. */
export function Words({ cue, view: { reveal, contest, race } }: { cue: Cue; view: Shown }) {
  const { correct = 0, answered = 0 } = reveal ?? {};
  return (
    <div key={cue.lines.join()} class="tv-middle tv-words">
      {cue.headline && <p class="tv-headline">{cue.headline}</p>}
      {cue.lines.map((line) => (
        <p key={line}>{line}</p>
      ))}
      {answered > (contest ? 1 : 0) && (
        <p class="tv-hint">
          {race ? t("web-stage-found", { correct }) : t("web-stage-right", { correct, answered })}
        </p>
      )}
    </div>
  );
}

/** How many have answered, or finished a race. */
export function Tally({ view: { tally, race } }: { view: Shown }) {
  if (!tally?.expected) return null;
  const { answered, expected } = tally;
  return (
    <p class="tv-tally" style={{ "--share": answered / expected }}>
      {race
        ? t("web-stage-finished", { answered, expected })
        : t("web-stage-answered", { answered, expected })}
    </p>
  );
}

export function Fastest({ reveal: { fastest } }: { reveal: Schema["RoomReveal"] }) {
  if (!fastest.length) return null;
  const figures = new Intl.NumberFormat(language.value, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return (
    <section class="placings tv-fastest">
      <h2>{t("web-stage-fastest")}</h2>
      <ol>
        {fastest.slice(0, FASTEST_SHOWN).map(({ name, millis }, order) => (
          <li key={name} class="lozenge" style={{ "--order": order }} data-leading={order === 0}>
            <bdi>{name}</bdi> <b>{t("stage-clock", { seconds: figures.format(millis / 1000) })}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
