import resume from "@phosphor-icons/core/fill/play-fill.svg";
import type { ComponentChildren } from "preact";
import { api, type Schema } from "../api/client";
import { useGet } from "../api/load";
import { refreshHome, useHome } from "../api/profile";
import { formatDate, t } from "../shell/words";
import { Button, LinkButton } from "../ui/button";
import { Card } from "../ui/card";
import { gameName } from "./names";
import { mustAnswer, quitGame } from "./use-game";

type Open = Schema["OpenGame"];

/** A straight round is set up as a quiz, and find the card as the card game. */
const SET_UP_AS: Partial<Record<Open["game"], Open["game"]>> = { round: "quiz", find: "cards" };

/** The games that the server would hand back in place of a new one of this kind. */
export function unfinishedGames(home: Schema["Home"] | undefined, kind: Open["game"]): Open[] {
  return home?.open.filter(({ game }) => (SET_UP_AS[game] ?? game) === kind) ?? [];
}

async function abandon(id: string): Promise<void> {
  await quitGame(id);
  await refreshHome();
  document.querySelector("h1")?.focus();
}

export function Resume({ open, ...look }: { open: Open; tone?: "primary"; big?: boolean }) {
  return (
    <LinkButton {...look} icon={resume} href={`/${open.game}/${open.id}`}>
      {open.earlier ? t("web-resume-yesterday") : t("web-resume", { game: gameName(open.game) })}
    </LinkButton>
  );
}

/** What ending an unfinished quiz would pay, and how long the game waits. */
export function IfEnded({ open }: { open: Open }) {
  const { id, game, expires_at } = open;
  const params = { path: { id } };
  const view = useGet(() => api.GET("/api/v1/games/{id}", { params }), [id]).data?.view;
  return (
    <>
      {view?.type === "quiz" && (
        <p>
          {mustAnswer(view) ? t("web-quiz-dipping") : t("web-quiz-open", { prize: view.winnings })}
        </p>
      )}
      {expires_at && game !== "daily" && (
        <p class="muted">{t("web-open-until", { date: formatDate(expires_at) })}</p>
      )}
    </>
  );
}

/** A player has one unfinished game of a kind, so it stands in for the set-up until it is ended. */
export function UnlessUnfinished(props: { game: Schema["GameKind"]; children: ComponentChildren }) {
  const all = unfinishedGames(useHome(), props.game);
  return (
    <>
      {all.map((open) => (
        <Card key={open.id} title={t("web-unfinished")}>
          <IfEnded open={open} />
          <div class="row">
            <Resume open={open} tone="primary" big />
            {open.game !== "daily" && (
              <Button onClick={() => abandon(open.id)}>{t("web-unfinished-end")}</Button>
            )}
          </div>
        </Card>
      ))}
      {all.every(({ earlier }) => earlier) && props.children}
    </>
  );
}
