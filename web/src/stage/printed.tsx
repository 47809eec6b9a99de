import type { Schema } from "../api/client";
import { mediaSource } from "../api/media";
import { Face } from "../cards/picture";
import { t } from "../shell/words";
import { Rich } from "../ui/rich";
import { howToAnswer, isWritten } from "./kinds";
import { letter } from "./letters";
import "./printed.css";

interface Props {
  question: Pick<Schema["RoomQuestion"], "kind" | "text" | "options" | "media" | "call" | "points">;
  /** The code of the room that serves its pictures. */
  room?: string;
  /** Only the places for the answer, so that nobody can read ahead. */
  bare?: boolean;
}

/** A question to be answered with a pen, as an item of the list on a `.sheet`. */
export function PrintedQuestion({ question, room, bare }: Props) {
  const { kind, text, options, media, call, points } = question;
  const isOrder = kind === "order";
  return (
    <li>
      {!bare && (
        <b class="user-text">
          <Rich text={text} />
        </b>
      )}{" "}
      {typeof points === "number" && points !== 1 && (
        <small>({t("web-room-points", { count: points })})</small>
      )}
      {!bare && media?.kind === "picture" && (
        <img
          class="sheet-picture"
          src={mediaSource(media, room)}
          alt={media.description ?? t("web-picture")}
        />
      )}
      {media && media.kind !== "picture" && <p>{t("web-sheet-listen")}</p>}
      {kind !== "typed" && kind !== "choice" && (
        <p>{isOrder ? t("web-sheet-ordering") : howToAnswer(kind)}</p>
      )}
      {isWritten(kind) ? (
        <p class="sheet-line" />
      ) : (
        <ul data-ordering={isOrder || undefined} data-bare={bare || undefined}>
          {options.map((option, at) => (
            <li key={at} class="user-text">
              <Rich text={bare || call ? letter(at) : `${letter(at)}. ${option}`} />
              <Face face={call?.faces[at]} room={room} />
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
