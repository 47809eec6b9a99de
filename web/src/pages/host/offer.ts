import { api, type Schema, unwrap } from "../../api/client";
import { everyPage } from "../../api/load";

export type Choices = Schema["RoomChoices"];

/** What a game can be made of. */
export interface Offer {
  banks: Schema["Bank"][];
  decks: Schema["Deck"][];
  ladders: Schema["Ladder"][];
  mayUpload: boolean;
}

/** For a console on the network, which is served its room and nothing else. */
export const NO_OFFER: Offer = { banks: [], decks: [], ladders: [], mayUpload: false };

export const USUAL = { bank: "builtin", ladder: "kbc", deck: "easy", range: "1, 100", tries: 3 };

export async function fetchOffer(): Promise<Offer> {
  const home = await unwrap(() => api.GET("/api/v1/home"));
  const [banks, decks, ladders] = await Promise.all([
    everyPage((query) => api.GET("/api/v1/banks", { params: { query } })),
    everyPage((query) => api.GET("/api/v1/decks", { params: { query } })),
    everyPage((query) => api.GET("/api/v1/ladders", { params: { query } })),
  ]);
  return {
    banks: banks.filter((bank) => bank.questions > 0),
    decks,
    ladders,
    mayUpload: !!home.profile?.may_upload,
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
