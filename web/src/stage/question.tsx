import check from "@phosphor-icons/core/bold/check-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import type { Schema } from "../api/client";
import { Face } from "../cards/picture";
import { useKeys } from "../shell/keys";
import { play } from "../shell/sound";
import { language, t } from "../shell/words";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { ReadAloud } from "../voice/read-aloud";
import { Called } from "./called";
import { letter, lettered } from "./letters";
import { Media } from "./media";
import "./question.css";
import "./called.css";

const sentences = ({ text, options, media, call }: Schema["Question"]): string[] =>
  call ? [text] : [text, media?.description ?? "", ...lettered(options)].filter(Boolean);

/** The question and its options, as a screen reader should say them. */
export const readOut = (question: Schema["Question"]): string => sentences(question).join(" ");

/** In Japan true and false are a ring and a cross. */
const label = ({ true_false }: Schema["Question"], option: number): string =>
  true_false && language.value === "ja" ? "○×".charAt(option) : letter(option);

interface Props {
  question: Schema["Question"];
  /** The options that can still be chosen; usually all. */
  standing?: number[];
  /** Options that were tried, and were wrong. */
  missed?: number[];
  /** Several, when they are being put in order. */
  selected?: number | number[];
  locked?: boolean;
  /** The right option, once it is revealed. A host may accept several. */
  answer?: number | number[];
  /** The order to show the options in, if not their own. */
  order?: number[];
  /** The code of the room that serves its picture or clip. */
  room?: string;
  /** A word to show on an option, such as its share of a vote. */
  tags?: (string | undefined)[];
  /** Without it the options are only shown. With it, their letters work as keys. */
  onSelect?: (option: number) => void;
  /** Enter, once an option is selected or the answer is out. */
  onConfirm?: () => void;
  /** On a player's own screen, which can read it out to them. */
  own?: boolean;
  /** Whether this screen calls the words of find the card. */
  calls?: boolean;
}

type State = "open" | "selected" | "locked" | "right" | "wrong" | "gone";

const among = (option: number, some?: number | number[]) => [some].flat().includes(option);

function stateOf(option: number, { standing, missed, selected, locked, answer }: Props): State {
  if (among(option, answer)) return "right";
  if (missed?.includes(option)) return "wrong";
  if (standing && !standing.includes(option)) return "gone";
  if (!among(option, selected)) return "open";
  if (answer !== undefined) return "wrong";
  return locked ? "locked" : "selected";
}

/** A question on its plate, with its options on lozenges. It is sized in `em`, to suit any screen. */
export function Question(props: Props) {
  const { question, selected, tags, onSelect, onConfirm } = props;
  const { call } = question;
  const isOpen = props.answer === undefined;
  const options = question.options.map((text, option) => {
    const state = stateOf(option, props);
    return {
      option,
      text,
      state,
      enabled: !!onSelect && (state === "open" || state === "selected"),
    };
  });
  const shown = props.order?.flatMap((option) => options[option] ?? []) ?? options;
  const select = (option: number) => {
    if (!options[option]?.enabled) return false;
    play("select");
    onSelect?.(option);
    return true;
  };
  useKeys((key, { target }) => {
    if (key === "enter") {
      const control = target instanceof Element ? target.closest("a, button, audio") : null;
      const mine =
        !control || control.matches(".option:is([aria-pressed=true], [aria-disabled=true])");
      const ready = mine && (selected ?? props.answer) !== undefined;
      if (ready) onConfirm?.();
      return ready && !!onConfirm;
    }
    const option = options.findIndex((_, index) => letter(index).toLowerCase() === key);
    if (!select(option)) return false;
    document.querySelectorAll<HTMLElement>(".option")[option]?.focus();
    return true;
  });

  return (
    <div class="question">
      {question.media && <Media key={question.media.id} media={question.media} room={props.room} />}
      <div class="question-plate lozenge">
        {question.category && <p class="question-category">{question.category}</p>}
        <h2>
          {call ? (
            <Called word={question.text} call={call} speaks={!!props.calls} revealed={!isOpen} />
          ) : (
            <Rich text={question.text} />
          )}
        </h2>
      </div>
      {props.own && !(call && props.calls) && (
        <ReadAloud
          sentences={isOpen ? sentences(question) : []}
          language={call?.calling.language}
        />
      )}
      <div
        class="question-options"
        data-true-false={question.true_false || undefined}
        data-cards={call?.faces.length}
      >
        {shown.map(({ option, text, state, enabled }, place) => (
          <button
            key={option}
            type="button"
            class={call ? "option option-card" : "option lozenge"}
            style={{ "--order": place }}
            data-state={state}
            aria-pressed={among(option, selected)}
            aria-disabled={!enabled}
            onClick={() => select(option)}
          >
            <span class="option-letter">{label(question, option)}</span>{" "}
            {call && <Face face={call.faces[option]} room={props.room} />}
            <span class={call && isOpen ? "unseen" : "option-text"}>
              <Rich text={text !== label(question, option) || !question.true_false ? text : ""} />
            </span>{" "}
            {tags?.[option] && <span class="option-tag">{tags[option]}</span>}
            <Mark state={state} />
          </button>
        ))}
      </div>
    </div>
  );
}

function Mark({ state }: { state: State }) {
  const marks: Partial<Record<State, [shape: string | undefined, said: string]>> = {
    locked: [lock, t("web-option-locked")],
    right: [check, t("web-option-right")],
    wrong: [cross, t("web-option-wrong")],
    gone: [undefined, t("web-option-gone")],
  };
  const [shape, said] = marks[state] ?? [];
  return (
    <>
      {shape && <Icon shape={shape} />}
      {said && <span class="unseen"> ({said})</span>}
    </>
  );
}
