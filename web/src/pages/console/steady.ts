// Which of the cards in a camera's frames are meant as answers.
import type { Schema } from "../../api/client";

type Seen = Schema["SeenCard"];

/** A card that is being turned passes other edges, so a change must last longer than a first answer. */
const FRAMES = { first: 2, change: 3 };
/** A card has been lowered once it is missing from so many frames, for so long. */
const LOWERED = { frames: 3, ms: 1200 };

interface Sighting {
  last: Seen;
  seenAt: number;
  /** How many frames in a row have had it at this edge, and how many since have lacked it. */
  frames: number;
  missed: number;
  /** Where it was before the question opened. It counts once it has left there. */
  before?: Seen;
  given?: number;
}

const hasLeft = (before: Seen, now: Seen) =>
  Math.hypot(now.x - before.x, (now.y - before.y) / 2) > before.size;

export class Steady {
  readonly #held = new Map<string, Sighting>();
  #question?: number;

  /** Takes a frame's cards, and gives the answers that are new. `question` was open when it was taken. */
  see(cards: Seen[], now: number, question?: number): Schema["NamedOption"][] {
    for (const [name, held] of this.#held) {
      if (question === undefined || question !== this.#question) {
        Object.assign(held, { before: held.last, given: undefined });
      }
      const isLowered = held.missed++ >= LOWERED.frames && now - held.seenAt > LOWERED.ms;
      if (isLowered) this.#held.delete(name);
    }
    this.#question = question;
    return cards.flatMap((card) => {
      const { name, option } = card;
      if (typeof option !== "number") return [];
      const old = this.#held.get(name);
      const frames = old?.last.option === option ? old.frames + 1 : 1;
      const held: Sighting = { ...old, last: card, seenAt: now, frames, missed: 0 };
      this.#held.set(name, held);
      const { before, given } = held;
      const isSteady = frames >= (before || given !== undefined ? FRAMES.change : FRAMES.first);
      const isFresh = !before || before.option !== option || hasLeft(before, card);
      if (question === undefined || !isSteady || !isFresh || given === option) return [];
      Object.assign(held, { before: undefined, given: option });
      return [{ name, option }];
    });
  }
}
