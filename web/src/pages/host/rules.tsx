import { useState } from "preact/hooks";
import { MOST, SMALL_POINTS_UNDER, USUAL } from "../../api/forms";
import { BUILT_IN } from "../../api/lists";
import { CallingChoices } from "../../cards/calling";
import { readCount } from "../../shell/figures";
import { language, t } from "../../shell/words";
import { Card } from "../../ui/card";
import { Field } from "../../ui/field";
import { Segmented, Switch } from "../../ui/segmented";
import { isRound } from "./items";
import { hasNight, type Part } from "./offer";
import { withUnlisted } from "./questions";

export const TIMERS = ["10", "20", "30", "60", "120"];

/** A field's text stays as it was typed while it means `value`. A saved set-up may bring another. */
function useTyped<T>(value: T, read: (text: string) => T, onValue: (value: T) => void) {
  const written = value ? String(value) : "";
  const [typed, setTyped] = useState(written);
  const type = (text: string) => {
    setTyped(text);
    onValue(read(text));
  };
  return [read(typed) === value ? typed : written, type] as const;
}

export function Count(props: {
  label: string;
  hint?: string;
  most: number;
  count: number;
  /** What a blank stands for. */
  usual?: number;
  onCount: (count: number) => void;
}) {
  const { label, hint, most, count, usual = 0, onCount } = props;
  const [typed, type] = useTyped(count, (text) => readCount(text) || usual, onCount);
  const fits = !typed.trim() || (readCount(typed) >= 1 && readCount(typed) <= most);
  return (
    <Field
      label={label}
      hint={hint}
      class="host-count"
      inputMode="numeric"
      value={typed}
      error={fits ? undefined : t("web-cards-count", { most })}
      onValue={type}
    />
  );
}

export function Rules(part: Part) {
  const { choices, change } = part;
  const { game, format } = choices;
  const find = game === "cards" && choices.find;
  const hasUsualClock = game === "quiz" || !!find;
  const timer = choices.timer ?? "auto";
  const seconds = new Set([...TIMERS, timer].filter(Number));
  const [label, hint] = {
    quiz: [t("web-host-count-quiz"), t("web-host-count-quiz-hint")],
    cards: find
      ? [t("web-find-count"), t("web-host-count-find-hint")]
      : [t("form-rounds"), t("web-host-count-cards-hint")],
    number: [t("form-rounds"), t("web-host-count-number-hint")],
  }[game ?? "quiz"] as [string, string];
  return (
    <Card title={t("web-host-rules")}>
      {game === "cards" && (
        <Segmented
          label={t("form-mode")}
          choices={[
            { value: false, label: t("web-host-face-down") },
            { value: true, label: t("game-find") },
          ]}
          value={!!find}
          onValue={(isFind) => change({ find: isFind ? { language: language.value } : null })}
        />
      )}
      {find && <CallingChoices calling={find} onCalling={(find) => change({ find })} />}
      {game === "cards" && (find ? <WhichDeck {...part} /> : <Deck {...part} />)}
      {game === "number" && <RangeField {...part} />}
      {format !== "show" && !hasNight(choices) && (
        <Count
          label={label}
          hint={hint}
          most={MOST.questions}
          count={choices.questions ?? 0}
          onCount={(questions) => change({ questions })}
        />
      )}
      {game === "quiz" && format !== "show" && choices.banks?.some((id) => id !== BUILT_IN) && (
        <Segmented
          label={t("web-host-order")}
          choices={[
            { value: false, label: t("web-host-in-order") },
            { value: true, label: t("web-host-shuffled") },
          ]}
          value={!!choices.shuffle}
          onValue={(shuffle) => change({ shuffle })}
        />
      )}
      <Segmented
        label={t("setup-clock")}
        choices={[
          ...(hasUsualClock ? [{ value: "auto", label: t("web-clock-usual") }] : []),
          { value: "off", label: t("web-clock-off") },
          ...[...seconds].map((value) => ({ value, label: t("stage-clock", { seconds: value }) })),
        ]}
        value={!hasUsualClock && timer === "auto" ? "off" : timer}
        onValue={(timer) => change({ timer })}
      />
      {game === "quiz" && timer === "auto" && (
        <p class="muted host-hint">
          {format === "show" ? t("web-host-clock-show") : t("web-host-clock-everyone")}
        </p>
      )}
      {hasUsualClock && timer !== "off" && (
        <>
          <Switch
            label={t("web-host-speed")}
            on={choices.speed ?? !hasSmallPoints(part)}
            onValue={(speed) => change({ speed })}
          />
          <p class="muted host-hint">{t("web-host-speed-hint")}</p>
        </>
      )}
    </Card>
  );
}

/** As the server judges it, which then leaves speed out unless it is asked for. */
function hasSmallPoints({ choices, offer }: Part): boolean {
  const rounds = hasNight(choices) ? (choices.night ?? []).filter(isRound) : undefined;
  const ids = rounds?.map(({ bank }) => bank) ?? choices.banks ?? [];
  const fromFile = offer.banks.some(({ id, has_points }) => has_points && ids.includes(id));
  return fromFile || !!rounds?.some(({ points }) => points && points < SMALL_POINTS_UNDER);
}

export function RangeField({ choices, change }: Part) {
  const [typed, type] = useTyped(
    choices.range ?? USUAL.range,
    (text) => text.trim() || USUAL.range,
    (range) => change({ range }),
  );
  return (
    <Field
      label={t("hunt-range")}
      hint={t("hunt-range-help")}
      autocomplete="off"
      placeholder={USUAL.range}
      value={typed}
      onValue={type}
    />
  );
}

function WhichDeck({ offer, present, choices, change }: Part) {
  const listed = offer.decks.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <Segmented
      label={t("form-deck")}
      choices={withUnlisted(listed, USUAL.deck, present?.deck ? [present.deck] : [])}
      value={choices.deck ?? USUAL.deck}
      onValue={(deck) => change({ deck })}
    />
  );
}

export function Deck(part: Part) {
  const { choices, change } = part;
  return (
    <>
      <WhichDeck {...part} />
      <Count
        label={t("form-tries")}
        most={MOST.tries}
        count={choices.tries ?? USUAL.tries}
        usual={USUAL.tries}
        onCount={(tries) => change({ tries })}
      />
      <Switch label={t("form-hints")} on={!!choices.hints} onValue={(hints) => change({ hints })} />
      <p class="muted host-hint">{t("form-hints-help")}</p>
    </>
  );
}
