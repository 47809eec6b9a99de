import type { Schema } from "../../api/client";
import { USUAL } from "../../api/forms";
import { startGame } from "../../game/use-game";
import { readCount } from "../../shell/figures";
import { navigate } from "../../shell/router";
import { save, saved } from "../../shell/saved";
import { firstSpoken, language } from "../../shell/words";

export type Mode = Schema["Mode"] | "find";
const MODES: Mode[] = ["play", "test", "find"];

/** The choices last played with, as the form holds them. */
export function lastChoices() {
  const last = new URLSearchParams(saved("cards") ?? "");
  return {
    mode: MODES.find((mode) => mode === last.get("mode")) ?? "play",
    deck: last.get("deck") ?? USUAL.deck,
    rounds: last.get("rounds") ?? String(USUAL.rounds),
    tries: last.get("tries") ?? String(USUAL.tries),
    hints: last.get("hints") === "true",
    words: last.get("words") ?? String(USUAL.words),
    language: firstSpoken([last.get("language"), language.value]),
    by_ear: last.get("by_ear") === "true",
  };
}

export type Choices = ReturnType<typeof lastChoices>;

export async function startCards(choices = lastChoices()): Promise<void> {
  const { mode, deck, hints, language, by_ear } = choices;
  const texts = Object.entries(choices).map(([name, value]) => [name, String(value)]);
  save("cards", String(new URLSearchParams(texts)));
  const [rounds, tries, words] = [choices.rounds, choices.tries, choices.words].map(readCount);
  await startGame(
    mode === "find"
      ? { game: "cards", deck, rounds: words, find: { language, by_ear } }
      : { game: "cards", deck, rounds, mode, tries, hints },
  );
  save("cards-address", location.pathname);
}

/** The saved choices are not those of a game begun elsewhere, so that one leads to the set-up. */
export function playAgain(): void {
  if (saved("cards-address") === location.pathname) startCards();
  else navigate(`/${location.pathname.split("/")[1]}`);
}
