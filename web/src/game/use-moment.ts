import { useLayoutEffect, useRef } from "preact/hooks";
import type { Schema } from "../api/client";

/** Calls `react` each time that the game moves on, but not when it is opened or translated. */
export function useMoment(game: Schema["Game"], react: () => void): void {
  const last = useRef(game.prompt);
  useLayoutEffect(() => {
    if (last.current === game.prompt) return;
    last.current = game.prompt;
    // The controls have gone.
    if (game.finished) document.querySelector("h1")?.focus();
    react();
  }, [game.prompt]);
}
