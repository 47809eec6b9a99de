import type { Schema } from "../api/client";
import { USUAL } from "../api/forms";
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

export const soundOf = (room: Schema["RoomInfo"]): Schema["Sound"] => room.sound ?? USUAL.sound;

/** Whether a question or a race is on the stage, from its reading to its reveal. */
export const showsQuestion = ({ phase }: Schema["Scene"]): boolean =>
  ["reading", "options", "open", "revealed"].includes(phase);

/** Where the game has got to: "Question 3 of 10". */
export function progress({ scene: { finger, number, count }, race, round }: Shown): string {
  if (round?.tie_break) return round.heading;
  if (finger) return t("web-room-finger");
  if (race) return t("cards-round", { round: number, rounds: count });
  return t("round-question", { number, count });
}

/** The question in the shape that the solo quiz's pieces take. */
export function asked(question: Schema["RoomQuestion"]): Schema["Question"] {
  const { kind, text, options, true_false, category = null, media = null, call } = question;
  return { kind, text, options, true_false, category, media, call };
}

/** "Music · 2 points": the round that the question is in, and what it is worth, where those are told. */
export function roundAndWorth({ round, question, contest }: Shown): string {
  const name = round && !round.tie_break && (round.title ?? round.heading);
  const points = question?.points;
  const worth = typeof points === "number" && !contest && t("web-room-points", { count: points });
  return [name, worth].filter(Boolean).join(" · ");
}

/** Whether the round's answers are shown at its end. */
export const holdsAnswers = ({ round }: Shown): boolean => !!round && round.pace !== "each";

/** How a turn in the hot seat ended, as the rest of the room is told. */
export function takesHome({ name, result }: Schema["Contest"]): string {
  const prize = result?.prize;
  return prize ? t("web-room-takes-home", { name, prize }) : t("web-room-applause", { name });
}
