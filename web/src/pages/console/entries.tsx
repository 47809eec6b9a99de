import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { readPoints } from "../../shell/figures";
import { t } from "../../shell/words";
import { WAYS } from "../../stage/kinds";
import { Button } from "../../ui/button";
import { Select } from "../../ui/field";
import { Form } from "../../ui/form";
import { type Console, type Seat, useConsole } from "./context";
import { Grid } from "./grid";
import { Response, Typed } from "./response";

/** More players than this are a grid. */
const MOST_ROWS = 8;

export function byHand({ view: { roster, contest } }: Console): Seat[] {
  return roster?.seats.filter(({ phone, name }) => !phone && name !== contest?.name) ?? [];
}

/** Whether the roster's window leaves some players out. */
const windowed = ({ view }: Console) =>
  (view.tally?.players ?? 0) > (view.roster?.seats.length ?? 0);

/** Whether there is anyone to enter an answer for, and it can be entered now. */
export function takesEntries(console: Console): boolean {
  const { by_hand, allowed } = console.controls;
  return allowed.enter && (byHand(console).length > 0 || (by_hand && windowed(console)));
}

/** A row for each player or team with no phone. */
export function Entries() {
  const console = useConsole();
  const { question } = console.view;
  const seats = byHand(console);
  const paper = console.scene.phase === "checking" ? (console.view.paper ?? []) : [];
  const [chosen, setChosen] = useState<number>();
  const held = paper.find((other) => other.question === chosen) ?? paper[0];
  if (question && WAYS[question.kind] === "one" && seats.length > MOST_ROWS && !windowed(console)) {
    return <Grid key={console.scene.question} seats={seats} options={question.options} />;
  }
  return (
    <>
      {held && (
        <>
          <p class="muted">{t("web-total-later")}</p>
          <Select
            label={t("editor-question")}
            choices={paper.map(({ question, number, asked }) => ({
              value: question,
              label: `${number}. ${asked.text}`,
            }))}
            value={held.question}
            onValue={setChosen}
          />
        </>
      )}
      {question?.ordering && seats.length > 0 && <p class="muted">{t("web-desk-in-turn")}</p>}
      <ul class="desk-rows">
        {seats.map((seat) => (
          <li key={`${held?.question ?? console.scene.question} ${seat.name}`}>
            <bdi>{seat.name}</bdi>
            <Entry seat={seat} held={held} />
          </li>
        ))}
      </ul>
      {windowed(console) && <p class="muted">{t("web-desk-entries-paged")}</p>}
    </>
  );
}

export function Entry({ seat, held }: { seat: Seat; held?: Schema["PaperQuestion"] }) {
  const { scene, view, order } = useConsole();
  const { question, race } = view;
  const give = (act: Schema["RoomAct"]) =>
    order({ type: "for", name: seat.name, question: scene.question, act });
  const { name } = seat;
  if (race) return <Guess race={race} seat={seat} give={give} />;
  if (scene.phase === "wager") {
    // The room refuses a wager below nothing, and says what it takes.
    const stake = (text: string) => give({ type: "wager", points: readPoints(text || "0") ?? -1 });
    return (
      <Typed
        label={name}
        hint={t("web-wager-make")}
        numeric
        stored={String(seat.wager ?? "")}
        onText={stake}
      />
    );
  }
  if (held) {
    const given = seat.paper?.find((answer) => answer.question === held.question);
    return (
      <Response
        label={name}
        name={name}
        question={held.question}
        asked={held.asked}
        given={given}
      />
    );
  }
  if (!question) return null;
  const given = { options: seat.entered, text: seat.written };
  return (
    <Response label={name} name={name} question={scene.question} asked={question} given={given} />
  );
}

function Guess(props: {
  race: Schema["Race"];
  seat: Seat;
  give: (act: Schema["RoomAct"]) => Promise<boolean>;
}) {
  const { race, give } = props;
  const { name, attempts, comment, answered } = props.seat;
  const [number, setNumber] = useState("");
  const { send } = useConsole();
  // The count tells that a guess was made, even when the reply to it was lost.
  useEffect(() => setNumber(""), [attempts]);
  const [card, setCard] = useState({ colors: 0, items: 0 });
  const guess = async () => {
    if (race.type === "cards") {
      const number = card.colors * race.menu.items.length + card.items + 1;
      await give({ type: "card", number, attempts });
    } else await give({ type: "guess", number, attempts });
  };
  const pick = (menu: Schema["Menu"], part: keyof typeof card, label: string) => (
    <select
      aria-label={`${name}: ${label}`}
      onChange={(event) => setCard({ ...card, [part]: event.currentTarget.selectedIndex })}
    >
      {menu[part].map((each) => (
        <option key={each.name}>{each.name}</option>
      ))}
    </select>
  );
  return (
    <Form onSubmit={guess}>
      {!answered && (
        <div class="desk-guess">
          {race.type === "cards" ? (
            <>
              {pick(race.menu, "colors", t("editor-colors"))}
              {pick(race.menu, "items", t("editor-deck-items"))}
            </>
          ) : (
            <input
              aria-label={name}
              required
              autocomplete="off"
              value={number}
              onInput={(event) => setNumber(event.currentTarget.value)}
            />
          )}
          <Button type="submit">{t("web-desk-guess")}</Button>
        </div>
      )}
      <p class="muted desk-comment" role="status">
        {comment}
      </p>
      {/* The TV may be showing this screen. */}
      {attempts > 0 && !answered && !props.seat.phone && (
        <Button tone="quiet" onClick={() => send({ type: "peek", show: !comment, name })}>
          {comment ? t("web-desk-hide-hint") : t("web-desk-show-hint")}
        </Button>
      )}
    </Form>
  );
}
