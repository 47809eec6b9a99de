import { useState } from "preact/hooks";
import { USUAL } from "../../api/forms";
import { chooseLanguage } from "../../api/profile";
import { UnlessUnfinished } from "../../game/unfinished";
import { startGame } from "../../game/use-game";
import { grouped } from "../../shell/figures";
import { useChoices } from "../../shell/kept";
import { save, saved } from "../../shell/saved";
import { LANGUAGES, type Language, language, t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field } from "../../ui/field";
import { Page } from "../../ui/page";
import { Segmented, Switch } from "../../ui/segmented";

const READY_MADE = [
  [1, 10],
  [1, 100],
  [1, 1000],
  [-50, 50],
] as const;

export function Setup() {
  const [{ range, coach }, change] = useChoices<{ range: string; coach: boolean }>(
    "number",
    (begun) => begun ?? { range: saved("range") ?? USUAL.range, coach: saved("coach") === "true" },
  );
  const [error, setError] = useState<string>();
  const changeRange = (typed: string) => {
    change({ range: typed });
    setError(undefined);
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    const asked = range.trim() || USUAL.range;
    let refusal: string | undefined;
    await startGame(
      { game: "number", range: asked, coach },
      { onRefusal: ({ message }) => (refusal = message) },
    );
    setError(refusal);
    if (refusal) return document.getElementsByName("range")[0]?.focus();
    save("range", asked);
    save("coach", String(coach));
  };
  return (
    <Page title={t("game-number")}>
      <UnlessUnfinished game="number">
        <form class="stack" onSubmit={submit}>
          <Segmented
            label={t("menu-language")}
            choices={([...new Set(["ja", ...Object.keys(LANGUAGES)])] as Language[]).map(
              (value) => ({
                value,
                label: LANGUAGES[value],
              }),
            )}
            value={language.value}
            onValue={(code) => {
              setError(undefined);
              chooseLanguage(code);
            }}
          />
          <p class="muted">{t("hunt-how-to")}</p>
          <Card>
            <Field
              label={t("hunt-range")}
              name="range"
              hint={t("hunt-range-help")}
              error={error}
              placeholder={USUAL.range}
              autocomplete="off"
              spellcheck={false}
              value={range}
              onValue={changeRange}
            />
            <div class="row">
              {READY_MADE.map(([low, high]) => (
                <Button key={high} onClick={() => changeRange(`${low}, ${high}`)}>
                  {t("number-span", { low: grouped(low), high: grouped(high) })}
                </Button>
              ))}
            </div>
            <Switch label={t("hunt-coach")} on={coach} onValue={(coach) => change({ coach })} />
            <p class="muted">{t("hunt-coach-help")}</p>
          </Card>
          <Button type="submit" tone="primary" big>
            {t("web-start")}
          </Button>
        </form>
      </UnlessUnfinished>
    </Page>
  );
}
