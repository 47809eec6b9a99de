import type { Schema } from "../api/client";
import { grouped } from "../shell/figures";
import { t } from "../shell/words";
import { Avatar } from "./avatar";
import "./placings.css";

interface Props {
  title: string;
  placings: Schema["Placing"][];
  /** The viewer's own name, or their team's. */
  own?: string | null;
}

/** The top of a scoreboard, with what each gained on the last question. */
export function Placings({ title, placings, own }: Props) {
  if (!placings.length) return null;
  return (
    <section class="placings">
      <h2>{title}</h2>
      <ol>
        {placings.map(({ rank, name, avatar, score, gained }, order) => (
          <li
            key={name}
            class="lozenge"
            style={{ "--order": order }}
            data-leading={rank === 1 && score > 0}
            aria-current={name === own}
          >
            <b class="placings-rank">{rank}</b> <Avatar of={avatar} /> <bdi>{name}</bdi>{" "}
            {gained !== 0 && (
              <span class="placings-gain" data-lost={gained < 0}>
                {gained > 0 && "+"}
                {grouped(gained)}
              </span>
            )}{" "}
            <b>{grouped(score)}</b>
          </li>
        ))}
      </ol>
      <More count={placings.at(-1)?.more} />
    </section>
  );
}

/** Those for whom a list had no room. */
export function More({ count }: { count?: number | null }) {
  return count ? <small class="placings-more">{t("room-more-equals", { count })}</small> : null;
}
