import type { Schema } from "../../api/client";
import { BUILT_IN } from "../../api/lists";
import { t } from "../../shell/words";
import type { Choices, Offer } from "./offer";

export type Item = Schema["NightItem"];
export type RoundItem = Exclude<Item, { type: "slide" | "interval" }>;

export const NEW_ITEMS: Item[] = [
  { type: "questions" },
  { type: "cards" },
  { type: "number" },
  { type: "finale" },
  { type: "slide", text: "" },
  { type: "interval", minutes: 10 },
];

/** How many questions a round has unless it says. A round of the host's own has them all. */
const USUAL_COUNT = 10;

export const isRound = (item: Item): item is RoundItem =>
  item.type !== "slide" && item.type !== "interval";

export const typeName = (type: Item["type"]): string =>
  ({
    questions: t("web-night-questions"),
    cards: t("web-host-cards"),
    number: t("web-host-number"),
    finale: t("web-night-finale"),
    slide: t("web-night-slide"),
    interval: t("web-night-interval"),
  })[type];

export const twistName = (twist: Schema["Twist"]): string =>
  ({
    penalty: t("web-twist-penalty"),
    wipe_out: t("web-twist-wipe-out"),
    wager: t("web-twist-wager"),
    last_standing: t("web-twist-last-standing"),
  })[twist];

export const paceName = (pace: Schema["Pace"]): string =>
  ({
    each: t("web-pace-each"),
    round_end: t("web-pace-round-end"),
    together: t("web-pace-together"),
  })[pace];

export const buzzingName = (buzzing: Schema["Buzzing"]): string =>
  ({
    first: t("web-buzzing-first"),
    in_turn: t("web-buzzing-in-turn"),
    letters: t("web-buzzing-letters"),
  })[buzzing];

/** A bank's rounds, or the whole of it as one. */
export function roundsOf({ id, rounds }: Schema["Bank"]): Item[] {
  return (rounds.length ? rounds : [{ name: null }]).map(({ name }) => ({
    type: "questions",
    bank: id,
    round: name,
  }));
}

/** What the chosen banks give when the host lists nothing. */
export function usualNight({ banks = [BUILT_IN], categories }: Choices, offer: Offer): Item[] {
  const own = offer.banks
    .filter(({ id }) => id !== BUILT_IN && banks?.includes(id))
    .flatMap(roundsOf);
  const hasBuiltIn = !own.length || banks?.includes(BUILT_IN);
  const builtIn = (categories?.length ? categories : [null]).map(
    (category): Item => ({ type: "questions", category }),
  );
  return hasBuiltIn ? [...own, ...builtIn] : own;
}

const bankOf = (item: RoundItem, offer: Offer) =>
  offer.banks.find(({ id }) => id === (item.bank ?? BUILT_IN));

/** Where a round's questions come from. */
export function sourceName(item: RoundItem, offer: Offer): string {
  const bank = bankOf(item, offer);
  const category = bank?.categories.find(({ id }) => id === item.category)?.name ?? item.category;
  const round = /^\d+$/.test(item.round ?? "")
    ? t("night-round", { number: item.round ?? "" })
    : item.round;
  return round ?? category ?? bank?.name ?? t("web-host-present");
}

export function itemName(item: Item, offer: Offer): string {
  if (item.type === "slide") return item.text.split("\n")[0] || typeName(item.type);
  if (item.type === "interval") return typeName(item.type);
  return item.title || (item.type === "questions" ? sourceName(item, offer) : typeName(item.type));
}

function questionCount(item: RoundItem, offer: Offer): number | undefined {
  const bank = bankOf(item, offer);
  if (!item.bank || item.bank === BUILT_IN) return item.count ?? USUAL_COUNT;
  const round = bank?.rounds.find(({ name }) => (name ?? null) === (item.round ?? null));
  const all = item.category ? undefined : (round?.questions ?? bank?.questions);
  return all && item.count ? Math.min(all, item.count) : (all ?? item.count ?? undefined);
}

/** All that is chosen for it, in a line. */
export function itemSummary(item: Item, offer: Offer): string {
  if (item.type === "slide") return item.text ? typeName(item.type) : "";
  if (item.type === "interval") return t("web-night-minutes", { count: item.minutes });
  const { points, twist, pace, buzzing, for_tie } = item;
  const count = item.type === "questions" && questionCount(item, offer);
  return [
    !!count && t("web-night-count", { count }),
    !!points && t("web-room-points", { count: points }),
    pace && pace !== "each" && paceName(pace),
    buzzing && buzzingName(buzzing),
    twist && twistName(twist),
    for_tie && t("web-night-for-tie"),
  ]
    .filter(Boolean)
    .join(" · ");
}
