import { useState } from "preact/hooks";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { Button } from "../../ui/button";
import { Segmented } from "../../ui/segmented";
import { type Seat, useConsole } from "./context";
import "./cards.css";

/** A whole class's answers on one screen: choose a letter, and tap those who gave it. */
export function Grid({ seats, options }: { seats: Seat[]; options: string[] }) {
  const { scene, order } = useConsole();
  const [option, setOption] = useState(0);
  const { question } = scene;
  const give = (some: Seat[], option: number) =>
    order({ type: "answers", question, answers: some.map(({ name }) => ({ name, option })) });
  const tap = (seat: Seat) =>
    seat.entered[0] === option
      ? order({ type: "take_back", name: seat.name, question })
      : give([seat], option);
  // Typing a letter gives it, and goes on to the next name.
  const type = (event: KeyboardEvent, seat: Seat) => {
    const typed = options.findIndex((_, index) => event.code === `Key${letter(index)}`);
    if (typed < 0 || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    event.stopPropagation();
    give([seat], typed);
    (event.currentTarget as Element)
      .closest("li")
      ?.nextElementSibling?.querySelector("button")
      ?.focus();
  };
  const rest = seats.filter(({ entered }) => !entered.length);
  return (
    <>
      <div class="controls">
        <Segmented
          label={t("web-grid-hint")}
          choices={options.map((_, value) => ({ value, label: letter(value) }))}
          value={option}
          onValue={setOption}
        />
        {rest.length > 0 && (
          <Button onClick={() => give(rest, option)}>
            {t("web-grid-rest", { count: rest.length, letter: letter(option) })}
          </Button>
        )}
      </div>
      <ul class="desk-grid">
        {seats.map((seat) => (
          <li key={seat.name}>
            <button
              type="button"
              title={seat.name}
              data-given={seat.entered.length > 0}
              onClick={() => tap(seat)}
              onKeyDown={(event) => type(event, seat)}
            >
              <bdi>{seat.name}</bdi> <b>{seat.entered.map(letter)}</b>
            </button>
          </li>
        ))}
      </ul>
    </>
  );
}
