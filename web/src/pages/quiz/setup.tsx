import { useAction } from "../../api/action";
import { api } from "../../api/client";
import { everyPage, useLoad } from "../../api/load";
import { useHome } from "../../api/profile";
import { WhichRegion } from "../../game/region";
import { Resume, Terms, unfinishedGames } from "../../game/unfinished";
import { quitGame, startGame } from "../../game/use-game";
import { levelChoices, levelNames } from "../../setup/levels";
import { keep, useChoices } from "../../shell/kept";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Select } from "../../ui/field";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Segmented, Toggles } from "../../ui/segmented";
import { type Choices, firstChoices, fit, type Offer, remember, ticked } from "./choices";
import "./setup.css";

/** The longest is ten times the usual, as WCAG 2.2.1 asks. */
const TIMERS = [30, 60, 120, 600];

/** More than this are folded away. */
const FEW_CATEGORIES = 12;

async function fetchOffer(): Promise<Offer> {
  const [banks, ladders] = await Promise.all([
    everyPage((query) => api.GET("/api/v1/banks", { params: { query } })),
    everyPage((query) => api.GET("/api/v1/ladders", { params: { query } })),
  ]);
  return { banks: banks.filter((bank) => bank.questions > 0), ladders };
}

export function Setup() {
  const home = useHome();
  const { data, error } = useLoad(fetchOffer);
  const [open] = unfinishedGames(home, "quiz");
  return (
    <Page title={t("game-quiz")} lead={t("web-quiz-lead")}>
      {open && (
        <Card class="setup-open" title={t("web-unfinished")}>
          <Terms open={open} />
          <Resume open={open} tone="primary" />
        </Card>
      )}
      {data && home ? (
        <Form offer={data} open={open?.id} usualTimer={home.profile?.clock ?? undefined} />
      ) : (
        <Pending error={error} />
      )}
    </Page>
  );
}

function Form({ offer, open, usualTimer }: { offer: Offer; open?: string; usualTimer?: number }) {
  const [wanted, setWanted] = useChoices<Choices>("quiz", (last) => firstChoices(usualTimer, last));
  const { run, busy } = useAction();
  const { choices, categories, sets } = fit(wanted, offer);
  const change = (part: Partial<Choices>) => setWanted({ ...choices, ...part });

  // A lone bank's own prizes take the usual ladder's place.
  const [only, ...others] = offer.banks.filter(({ id }) => choices.banks.includes(id));
  const isOfBank = (ladder?: string) =>
    ladder === offer.ladders[0]?.id && !!only?.has_prizes && !others.length;

  async function start() {
    remember(choices);
    keep("quiz", undefined);
    const ladder = isOfBank(choices.ladder) ? undefined : choices.ladder;
    const game = { game: "quiz", ...choices, ladder, whole: !choices.set } as const;
    if (!open || (await quitGame(open))) await startGame(game);
  }
  const submit = (event: Event) => {
    event.preventDefault();
    run(start);
  };

  return (
    <form onSubmit={submit}>
      <Card>
        <Segmented
          label={t("setup-ladder")}
          choices={offer.ladders.map(({ id, name, own, rungs }) => {
            const top = rungs.at(-1)?.prize ?? name;
            return { value: id, label: isOfBank(id) ? t("ladder-of-the-bank") : own ? name : top };
          })}
          value={choices.ladder}
          onValue={(ladder) => change({ ladder })}
        />
        <Segmented
          label={t("setup-clock")}
          choices={timers(usualTimer, choices.timer)}
          value={choices.timer}
          onValue={(timer) => change({ timer })}
        />
        <Toggles
          label={t("questions-banks")}
          choices={offer.banks.map(({ id, name }) => ({ value: id, label: name }))}
          values={choices.banks}
          onValues={(banks) => change(banks.length ? { banks: ticked(choices.banks, banks) } : {})}
        />
        {sets.length > 0 && (
          <Select
            label={t("setup-set")}
            choices={[undefined, ...sets].map((value) => ({
              value,
              label: value ?? t("setup-any-set"),
            }))}
            value={choices.set}
            onValue={(set) => change({ set })}
          />
        )}
        {categories.size > 1 && !choices.set && (
          <Categories
            names={categories}
            chosen={choices.categories}
            onChosen={(ids) => change({ categories: ids })}
          />
        )}
        {choices.banks.includes("builtin") && (
          <details class="folded">
            <summary>
              {t("web-level-is", { level: levelNames()[choices.level ?? "adult"] })}
            </summary>
            <div class="stack">
              <Segmented
                label={t("setup-level")}
                choices={levelChoices()}
                value={choices.level ?? "adult"}
                onValue={(level) => change({ level })}
              />
              <WhichRegion region={choices.region} onRegion={(region) => change({ region })} />
            </div>
          </details>
        )}
      </Card>
      <div class="dock">
        <Button type="submit" tone={open ? "plain" : "primary"} big aria-disabled={busy}>
          {open ? t("web-quiz-afresh") : t("web-start")}
        </Button>
      </div>
    </form>
  );
}

export function Categories(props: {
  names: Map<string, string>;
  chosen: string[];
  onChosen: (ids: string[]) => void;
}) {
  const { names, chosen, onChosen } = props;
  const all = { value: "", label: t("setup-all-categories") };
  const pick = (ids: string[]) =>
    onChosen(ids.at(-1) === all.value ? [] : ids.filter((id) => id !== all.value));
  const toggles = (
    <Toggles
      label={t("column-categories")}
      choices={[all, ...[...names].map(([value, label]) => ({ value, label }))]}
      values={chosen.length ? chosen : [all.value]}
      onValues={pick}
    />
  );
  if (names.size <= FEW_CATEGORIES) return toggles;
  const listed = chosen.map((id) => names.get(id)).join(", ") || t("web-categories-all");
  return (
    <details class="folded">
      <summary>{t("web-categories-are", { chosen: listed })}</summary>
      {toggles}
    </details>
  );
}

/** A clock saved in the profile takes the place of the ladder's own. */
function timers(usual?: number, chosen?: number) {
  const seconds = new Set([...TIMERS, usual ?? 0, chosen ?? 0].filter(Boolean));
  return [
    ...(usual === undefined ? [{ value: undefined, label: t("web-clock-usual") }] : []),
    { value: 0, label: t("web-clock-off") },
    ...[...seconds]
      .sort((a, b) => a - b)
      .map((value) => ({ value, label: t("stage-clock", { seconds: value }) })),
  ];
}
