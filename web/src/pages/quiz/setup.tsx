import { useAction } from "../../api/action";
import { BUILT_IN, fetchBanks, fetchLadders } from "../../api/lists";
import { useLoad } from "../../api/load";
import { useHome } from "../../api/profile";
import { IfEnded, Resume, unfinishedGames } from "../../game/unfinished";
import { quitGame, startGame } from "../../game/use-game";
import { Categories, ticked } from "../../setup/banks";
import { ladderChoices, replacedLadder } from "../../setup/ladders";
import { levelNames, USUAL_LEVEL } from "../../setup/levels";
import { WhichLevel } from "../../setup/which-level";
import { WhichRegion } from "../../setup/which-region";
import { keep, useChoices } from "../../shell/kept";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Select } from "../../ui/field";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Segmented, Toggles } from "../../ui/segmented";
import { type Choices, firstChoices, fit, type Playable, remember } from "./choices";
import "./setup.css";

/** The longest is ten times the usual, as WCAG 2.2.1 asks. */
const TIMERS = [30, 60, 120, 600];

async function fetchPlayable(): Promise<Playable> {
  const [banks, ladders] = await Promise.all([fetchBanks(), fetchLadders()]);
  return { banks: banks.filter((bank) => bank.questions > 0), ladders };
}

export function Setup() {
  const home = useHome();
  const { data, error } = useLoad(fetchPlayable);
  const [open] = unfinishedGames(home, "quiz");
  return (
    <Page title={t("game-quiz")} lead={t("web-quiz-lead")}>
      {open && (
        <Card class="setup-open" title={t("web-unfinished")}>
          <IfEnded open={open} />
          <Resume open={open} tone="primary" />
        </Card>
      )}
      {data && home ? (
        <Form playable={data} open={open?.id} usualTimer={home.profile?.clock ?? undefined} />
      ) : (
        <Pending error={error} />
      )}
    </Page>
  );
}

function Form({
  playable,
  open,
  usualTimer,
}: {
  playable: Playable;
  open?: string;
  usualTimer?: number;
}) {
  const [wanted, setWanted] = useChoices<Choices>(
    "quiz",
    (begun) => begun ?? firstChoices(usualTimer),
  );
  const { run, busy } = useAction();
  const { choices, categories, sets } = fit(wanted, playable);
  const change = (part: Partial<Choices>) => setWanted({ ...choices, ...part });

  const banks = playable.banks.filter(({ id }) => choices.banks.includes(id));
  const replaced = replacedLadder(playable.ladders, banks);

  async function start() {
    remember(choices);
    keep("quiz", undefined);
    const ladder = choices.ladder === replaced ? undefined : choices.ladder;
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
          choices={ladderChoices(playable.ladders, replaced)}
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
          choices={playable.banks.map(({ id, name }) => ({ value: id, label: name }))}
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
        {choices.banks.includes(BUILT_IN) && (
          <details class="folded">
            <summary>
              {t("web-level-is", { level: levelNames()[choices.level ?? USUAL_LEVEL] })}
            </summary>
            <div class="stack">
              <WhichLevel level={choices.level} onLevel={(level) => change({ level })} />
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
