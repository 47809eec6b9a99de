import type { Schema } from "../../api/client";
import { MOST } from "../../api/forms";
import { fetchDecks } from "../../api/lists";
import { useLoad } from "../../api/load";
import { useProfile } from "../../api/profile";
import { CallingChoices } from "../../cards/calling";
import { Picture, Swatch } from "../../cards/picture";
import { UnlessUnfinished } from "../../game/unfinished";
import { readCount } from "../../shell/figures";
import { useChoices } from "../../shell/kept";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field, Select } from "../../ui/field";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Segmented, Switch } from "../../ui/segmented";
import { type Choices, lastChoices, type Mode, startCards } from "./choices";
import "./setup.css";

type Counted = "rounds" | "tries" | "words";

const FEW_DECKS = 6;
const PREVIEWED = { cards: 6, colors: 10 };

export function Setup({ mode }: { mode?: Mode }) {
  const profile = useProfile();
  const { data, error } = useLoad(fetchDecks, [profile?.account]);
  return (
    <Page title={t("game-cards")}>
      <UnlessUnfinished game="cards">
        {data ? <Form decks={data} mode={mode} /> : <Pending error={error} />}
      </UnlessUnfinished>
    </Page>
  );
}

function Form({ decks, mode }: { decks: Schema["Deck"][]; mode?: Mode }) {
  const [choices, change] = useChoices<Choices>("cards", (begun) => ({
    ...lastChoices(),
    ...begun,
    ...(mode && { mode }),
  }));
  const isFind = choices.mode === "find";
  const deck = decks.find(({ id }) => id === choices.deck) ?? decks[0];
  const DeckChoice = decks.length > FEW_DECKS ? Select<string> : Segmented<string>;
  const fault = (name: Counted) => {
    const [typed, most] = [choices[name], MOST[name]];
    const count = readCount(typed);
    return count >= 1 && count <= most ? undefined : t("web-cards-count", { most });
  };
  const count = (name: Counted, label: string) => (
    <Field
      key={name}
      label={label}
      inputMode="numeric"
      value={choices[name]}
      error={fault(name)}
      onValue={(typed) => change({ [name]: typed })}
    />
  );
  const submit = (event: Event) => {
    event.preventDefault();
    const faulty = document.querySelector<HTMLElement>("[aria-invalid=true]");
    if (faulty) faulty.focus();
    else if (deck) startCards({ ...choices, deck: deck.id });
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p class="muted">
        {isFind
          ? t("find-how-to")
          : t("cards-how-to", { tries: readCount(fault("tries") ? "3" : choices.tries) })}
      </p>
      <Card>
        <Segmented<Mode>
          label={t("form-mode")}
          choices={[
            { value: "play", label: t("form-mode-play") },
            { value: "test", label: t("form-mode-test") },
            { value: "find", label: t("game-find") },
          ]}
          value={choices.mode}
          onValue={(mode) => change({ mode })}
        />
        {choices.mode === "test" && <p class="muted">{t("form-mode-help")}</p>}
        {isFind ? (
          <CallingChoices
            calling={choices}
            onCalling={({ language, by_ear }) => change({ language, by_ear: !!by_ear })}
          />
        ) : (
          <>
            <Switch
              label={t("form-hints")}
              on={choices.hints}
              onValue={(hints) => change({ hints })}
            />
            {choices.hints && <p class="muted">{t("form-hints-help")}</p>}
          </>
        )}
        <DeckChoice
          label={t("form-deck")}
          choices={decks.map(({ id, name }) => ({ value: id, label: name }))}
          value={deck?.id ?? ""}
          onValue={(id) => change({ deck: id })}
        />
        {deck && (deck.own || !isFind) && <Preview deck={deck} />}
        {isFind && !deck?.own && <p class="muted">{t("web-find-decks")}</p>}
        <div class="cards-choices">
          {isFind
            ? count("words", t("web-find-count"))
            : [count("rounds", t("form-rounds")), count("tries", t("form-tries"))]}
        </div>
      </Card>
      <Button type="submit" tone="primary" big class="cards-start">
        {t("web-start")}
      </Button>
    </form>
  );
}

function Preview({ deck }: { deck: Schema["Deck"] }) {
  const { colors, items } = deck.menu;
  const size = t("web-cards-deck-size", {
    cards: deck.cards,
    colors: colors.length,
    items: items.length,
  });
  return (
    <div class="deck-preview">
      <div key={deck.id} class="deck-fan">
        {items.slice(0, PREVIEWED.cards).map((item, index, { length }) => (
          <span key={item.name} style={{ "--place": index - (length - 1) / 2 }}>
            <Picture color={colors[index % colors.length]} item={item} />
          </span>
        ))}
      </div>
      <p class="deck-colors">
        {colors.slice(0, PREVIEWED.colors).map((color) => (
          <span key={color.name}>
            <Swatch color={color} /> {color.name}
          </span>
        ))}
        {colors.length > PREVIEWED.colors && "…"}
      </p>
      <p class="muted">{size}</p>
    </div>
  );
}
