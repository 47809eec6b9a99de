import type { Schema } from "../../api/client";
import { entryAt } from "../../cards/entries";
import { Guessing } from "../../cards/guessing";
import { DrawnCard } from "../../cards/picture";
import { GameBar } from "../../game/game-bar";
import { Results } from "../../game/results";
import type { Send, ViewOf } from "../../game/use-game";
import { useMoment } from "../../game/use-moment";
import { announce } from "../../shell/announce";
import { play } from "../../shell/sound";
import { t } from "../../shell/words";
import { LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { playAgain } from "./choices";
import "./table.css";

type View = ViewOf<"cards">;

export function CardTable({ game, view, send }: { game: Schema["Game"]; view: View; send: Send }) {
  const { shown, round, rounds, totals } = view;
  const progress = t("cards-round", { round, rounds });
  const points = t("table-points", { count: totals.points });

  useMoment(game, () => {
    if (shown) {
      play(shown.points ? (game.finished ? "milestone" : "right") : "wrong");
      announce(view.comment, points);
      document.getElementById("cards-go")?.focus({ preventScroll: true });
    } else if (view.misses.length) {
      play("lower");
      return;
    } else if (!game.finished) {
      play("flip");
      announce(progress);
    }
    scrollTo(0, 0);
  });

  const leave = { label: t("web-leave-stop"), warning: t("web-cards-leave") };
  return (
    <div class={game.finished ? "page stack" : "page page-wide stack"}>
      <GameBar
        title={t("game-cards")}
        status={`${progress} · ${points}`}
        leave={game.finished ? undefined : leave}
        send={send}
      />
      {game.finished ? (
        <>
          {shown && <Drawn view={view} />}
          <Totals totals={totals} />
          <Results game={game} onAgain={playAgain}>
            <LinkButton href="/cards">{t("web-change-setup")}</LinkButton>
          </Results>
        </>
      ) : (
        <div class="cards-table">
          <div class="stack">
            <Drawn view={view} />
            {view.inspection && <Inspection menu={view.menu} seen={view.inspection} />}
          </div>
          <Guessing
            view={view}
            onGuess={(number) => send({ type: "card", number })}
            onNext={() => send({ type: "next" })}
          />
        </div>
      )}
    </div>
  );
}

function Drawn({ view }: { view: View }) {
  const { menu, shown, misses, tries, tries_left } = view;
  const hints = {
    color: t("cards-hint-color"),
    item: t("cards-hint-item"),
    neither: t("cards-hint-neither"),
  };
  const verdict = shown?.points ? t("verdict-correct") : t("web-cards-missed");
  return (
    <div class="cards-stage">
      <DrawnCard
        key={view.round}
        face={shown ? entryAt(menu, shown.card) : undefined}
        won={!!shown?.points}
      />
      <div class="cards-said">
        <h2 data-won={shown ? shown.points > 0 : undefined}>{shown ? verdict : t("table-ask")}</h2>
        {shown ? (
          <p>{view.comment}</p>
        ) : (
          <>
            <p class="cards-tries" aria-hidden="true">
              {Array.from({ length: tries }, (_, index) => (
                <span key={index} data-spent={index >= tries_left} />
              ))}
            </p>
            <p class="muted">{t("table-tries", { count: tries_left })}</p>
            {misses.map(({ card, hint }, index) => (
              <p key={index} class="cards-miss">
                <s>{entryAt(menu, card)?.name}</s> {hint && hints[hint]}
              </p>
            ))}
          </>
        )}
      </div>
    </div>
  );
}

function Inspection({ menu, seen }: { menu: Schema["Menu"]; seen: Schema["Inspection"] }) {
  const name = (card: number) => entryAt(menu, card)?.name ?? "";
  const list = (named: { name: string }[]) => named.map(({ name }) => name).join(" · ");
  const deck = seen.deck.map((card, index) => `${index + 1}.\u00a0${name(card)}`).join(" · ");
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="cards-inspection" aria-label={t("table-test-title")} tabIndex={0}>
      <h2>{t("table-test-title")}</h2>
      <p class="cards-secret">{t("cards-test-position", { position: seen.position })}</p>
      <p class="cards-secret">{t("cards-test-card", { card: name(seen.card) })}</p>
      <p>{t("cards-test-deck", { values: deck })}</p>
      <p>{t("cards-test-colors", { values: list(menu.colors) })}</p>
      <p>{t("cards-test-items", { values: list(menu.items) })}</p>
    </section>
  );
}

function Totals({ totals }: { totals: Schema["Totals"] }) {
  return (
    <Card title={t("cards-results")}>
      <ul class="cards-totals">
        <li>{t("cards-drawn", { count: totals.drawn })}</li>
        <li>{t("cards-guesses", { count: totals.guesses })}</li>
        <li>{t("cards-correct", { count: totals.correct })}</li>
        <li>{t("cards-incorrect", { count: totals.incorrect })}</li>
        <li>{t("cards-points", { count: totals.points })}</li>
      </ul>
    </Card>
  );
}
