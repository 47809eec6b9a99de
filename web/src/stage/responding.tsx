// Answering a question of any kind: alone, for homework, or on a phone in a room.

import type { ComponentProps } from "preact";
import type { Schema } from "../api/client";
import { keep, kept, useKept } from "../shell/kept";
import { toggled } from "../shell/toggled";
import { howToAnswer, type Kind, places, WAYS } from "./kinds";
import { Question } from "./question";
import "./responding.css";

/** The options that a player is picking. Under `name` they outlast a reload, until they are forgotten. */
export function usePicks(
  name: string,
  { kind, options }: Pick<Schema["Question"], "kind" | "options">,
  given: number[] = [],
) {
  const memory = `picks.${name}`;
  const draft = useKept<number[]>(memory);
  const picked = draft ?? given;
  const way = WAYS[kind];
  // Two keys can be pressed between one drawing and the next.
  const change = (edit: (old: number[]) => number[]) => keep(memory, edit(kept(memory) ?? given));
  return {
    picked,
    /** Whether they have been touched since the answer was `given`. */
    isDraft: !!draft,
    /** Whether they can be sent as they are. */
    isWhole: way === "order" ? picked.length === options.length : picked.length > 0,
    pick: (option: number) => change((old) => (way === "one" ? [option] : toggled(old, option))),
    undo: () => change((old) => old.slice(0, -1)),
    forget: () => keep(memory, undefined),
  };
}

interface Props
  extends Omit<ComponentProps<typeof Question>, "selected" | "answer" | "order" | "own"> {
  picked?: number[];
  /** The right options, or their right order, once that is revealed. */
  right?: number[];
}

/** A question on a player's own screen, with what they picked and then what was right. */
export function Responding({ picked = [], right, ...props }: Props) {
  const { kind, options } = props.question;
  if (WAYS[kind] !== "order") {
    return (
      <Question own {...props} selected={picked} answer={kind === "poll" ? undefined : right} />
    );
  }
  return (
    <Question
      own
      {...props}
      selected={right ? undefined : picked}
      order={right}
      tags={places(options, right ?? picked)}
    />
  );
}

/** For the kinds that take more than one tap. */
export function HowToPick({ kind }: { kind: Kind }) {
  if (WAYS[kind] !== "some" && WAYS[kind] !== "order") return null;
  return <p class="muted how-to-pick">{howToAnswer(kind)}</p>;
}
