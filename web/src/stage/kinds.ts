import type { Schema } from "../api/client";
import { t } from "../shell/words";

export type Kind = Schema["QuestionKind"];

/** How a kind is answered: by one option, by some, by all in turn, or in writing. */
export type Way = "one" | "some" | "order" | "writing";

export const WAYS: Record<Kind, Way> = {
  choice: "one",
  several: "some",
  order: "order",
  typed: "writing",
  number: "writing",
  nearest: "writing",
  poll: "one",
};

export const KINDS = Object.keys(WAYS) as Kind[];

export const isWritten = (kind: Kind): boolean => WAYS[kind] === "writing";

export function kindName(kind: Kind): string {
  return {
    choice: t("kind-choice"),
    several: t("kind-several"),
    order: t("kind-order"),
    typed: t("kind-typed"),
    number: t("kind-number"),
    nearest: t("kind-nearest"),
    poll: t("kind-poll"),
  }[kind];
}

/** What a player is to do, where the question does not say. */
export function howToAnswer(kind: Kind): string | undefined {
  return {
    choice: undefined,
    several: t("web-answer-several"),
    order: t("web-stage-ordering"),
    typed: t("web-answer-typed"),
    number: t("answer-how-number"),
    nearest: t("answer-how-nearest"),
    poll: t("answer-how-poll"),
  }[kind];
}

/** Each option's place in an order, to show on it. */
export const places = (options: string[], order: number[]): string[] =>
  options.map((_, option) => (order.includes(option) ? String(order.indexOf(option) + 1) : ""));
