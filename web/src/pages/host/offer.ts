import { api, type Schema, unwrap } from "../../api/client";
import { fetchBanks, fetchClasses, fetchDecks, fetchLadders } from "../../api/lists";

export type Choices = Schema["RoomChoices"];

/** What a game can be made of. */
export interface Offer {
  banks: Schema["Bank"][];
  decks: Schema["Deck"][];
  ladders: Schema["Ladder"][];
  classes: Schema["Class"][];
  mayUpload: boolean;
}

/** For a console on the network, which is served its room and nothing else. */
export const NO_OFFER: Offer = { banks: [], decks: [], ladders: [], classes: [], mayUpload: false };

export const isForEveryone = ({ game, format }: Choices): boolean =>
  game === "quiz" && format === "everyone";

/** Whether the host has listed the rounds, which then say what is played. */
export const hasNight = (choices: Choices): boolean =>
  isForEveryone(choices) && !!choices.night?.length;

/** A card can be neither timed nor hurried. */
export const forClass = (id: string | null): Choices =>
  id ? { class: id, timer: "off", speed: false } : { class: null, timer: "auto", speed: null };

export async function fetchOffer(): Promise<Offer> {
  const home = await unwrap(() => api.GET("/api/v1/home"));
  const [banks, decks, ladders, classes] = await Promise.all([
    fetchBanks(),
    fetchDecks(),
    fetchLadders(),
    home.teaches ? fetchClasses() : [],
  ]);
  return {
    banks: banks.filter((bank) => bank.questions > 0 && (bank.own || bank.others_host)),
    decks,
    ladders,
    classes,
    mayUpload: !!home.profile?.may_upload,
  };
}

/** Choices made earlier, less any bank, ladder or deck that has gone since. */
export function stillOffered(choices: Choices, offer: Offer, present?: Choices): Choices {
  const known = [
    ...[...offer.banks, ...offer.ladders, ...offer.decks].map(({ id }) => id),
    ...[present?.banks ?? [], present?.ladder, present?.deck].flat(),
  ];
  const banks = choices.banks?.filter((id) => known.includes(id));
  const [ladder, deck] = [choices.ladder, choices.deck].map((id) =>
    known.includes(id) ? id : undefined,
  );
  const categories = banks?.length === choices.banks?.length ? choices.categories : [];
  const isGone = !present && choices.class && !offer.classes.some(({ id }) => id === choices.class);
  return {
    ...choices,
    ...(isGone ? forClass(null) : {}),
    banks: banks?.length ? banks : undefined,
    categories,
    ladder,
    deck,
  };
}

/** What each part of the form is given. */
export interface Part {
  offer: Offer;
  /** The room's present game, whose bank, deck or ladder may not be on offer. */
  present?: Choices;
  choices: Choices;
  change: (part: Choices) => void;
  /** Something was uploaded. */
  onOffer: () => void;
}
