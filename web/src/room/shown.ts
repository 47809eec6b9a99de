import type { Schema } from "../api/client";
import { t } from "../shell/words";
import type { State, View } from "./link";

/** A view with the parts that every viewer is sent. */
export type Shown = View & {
  room: Schema["RoomInfo"];
  scene: Schema["Scene"];
  standings: Schema["Leaderboard"];
  /** These two are empty while there is no `climb`. */
  ladder: Schema["Rung"][];
  lifelines: Schema["LifelineView"][];
};

/** Nothing until the first frame has come. */
export function shownIn({ view }: State): Shown | undefined {
  const { room, scene, standings } = view ?? {};
  if (!(room && scene && standings)) return undefined;
  const [ladder, lifelines] = [view?.ladder ?? [], view?.lifelines ?? []];
  return { ...view, room, scene, standings, ladder, lifelines };
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A code as people type it: in either case or width, with blanks, or as the end of a link. */
export function readCode(typed: string): string {
  const plain = unescaped(typed).normalize("NFKC");
  const code = /\/join\/([^/?#]+)/i.exec(plain)?.[1] ?? plain;
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

/** Where the game has got to: "Question 3 of 10". */
export function progress({ scene: { finger, number, count }, race }: Shown): string {
  if (finger) return t("web-room-finger");
  if (race) return t("cards-round", { round: number, rounds: count });
  return t("round-question", { number, count });
}

/** The question in the shape that the solo quiz's pieces take. */
export function asked({
  text,
  options,
  category,
  media,
}: Schema["RoomQuestion"]): Schema["Question"] {
  return { text, options, category: category ?? null, media: media ?? null };
}

/** Each option's place in an order, to show on it. */
export const places = (options: string[], order: number[]): string[] =>
  options.map((_, option) => (order.includes(option) ? String(order.indexOf(option) + 1) : ""));

/** How a turn in the hot seat ended, as the rest of the room is told. */
export function takesHome({ name, result }: Schema["Contest"]): string {
  const prize = result?.prize;
  return prize ? t("web-room-takes-home", { name, prize }) : t("web-room-applause", { name });
}
