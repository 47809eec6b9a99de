import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { readCount } from "../shell/figures";
import { useKeys } from "../shell/keys";
import { play } from "../shell/sound";
import { t } from "../shell/words";
import { Button } from "../ui/button";
import { entryAt } from "./entries";
import { type Guesses, Menu } from "./menu";
import "./guessing.css";

interface Props {
  view: Guesses & { round: number; comment?: string | null };
  onGuess: (number: number) => void;
  /** Goes on from a card that is shown. */
  onNext?: () => void;
}

/** The menu and the field for an entry's number, which hold one choice between them. */
export function Guessing({ view, onGuess, onNext }: Props) {
  const [typed, setTyped] = useState("");
  const [error, setError] = useState<string>();
  const form = useRef<HTMLFormElement>(null);
  const field = useRef<HTMLInputElement>(null);
  const last = view.menu.colors.length * view.menu.items.length;
  const chosen = entryAt(view.menu, readCount(typed));
  const choose = (text: string) => {
    setTyped(text);
    setError(undefined);
  };

  useLayoutEffect(() => choose(""), [view.round, view.misses.length, view.shown?.card]);
  useLayoutEffect(() => {
    form.current?.querySelector(":checked")?.scrollIntoView({ block: "nearest" });
  }, [chosen?.number]);

  const beginTyping = (key: string) => {
    if (!/^\d$/.test(key) || !field.current) return false;
    choose(key);
    field.current.focus();
    return true;
  };
  useKeys(beginTyping);

  const submit = (event: Event) => {
    event.preventDefault();
    if (view.shown) onNext?.();
    else if (chosen) onGuess(chosen.number);
    else if (typed.trim()) setError(t("cards-not-on-menu", { typed, last }));
    else setError(t("web-cards-choose", { last }));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const plain = event.target !== field.current && !event.ctrlKey && !event.metaKey;
    if (plain && !event.altKey && beginTyping(event.key)) event.preventDefault();
  };

  return (
    <form ref={form} class="stack" onSubmit={submit} onKeyDown={onKeyDown}>
      <Menu
        view={view}
        chosen={chosen?.number}
        onChoose={(number) => {
          play("select");
          choose(String(number));
        }}
      />
      <div class="guess-bar">
        {!view.shown && (
          <>
            <p id="guess-note" class={error && "field-error"} role="status">
              {error ??
                (chosen ? t("table-guess", { guess: chosen.name }) : view.comment) ??
                t("web-cards-choose", { last })}
            </p>
            <input
              ref={field}
              inputMode="numeric"
              enterKeyHint="go"
              autocomplete="off"
              maxLength={12}
              placeholder={`1–${last}`}
              aria-label={t("web-cards-number")}
              aria-describedby="guess-note"
              aria-invalid={!!error}
              value={typed}
              onInput={(event) => choose(event.currentTarget.value)}
            />
          </>
        )}
        <Button
          id="cards-go"
          type="submit"
          tone="primary"
          big
          // The second click of a double click on "Guess" must not skip the card.
          onClick={(event) => event.detail > 1 && view.shown && event.preventDefault()}
        >
          {view.shown ? t("table-key-next") : t("table-key-guess")}
        </Button>
      </div>
    </form>
  );
}
