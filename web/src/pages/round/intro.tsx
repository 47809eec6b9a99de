import type { ComponentChildren } from "preact";
import { home } from "../../api/profile";
import { gameName } from "../../game/names";
import { UnlessUnfinished } from "../../game/unfinished";
import { startGame } from "../../game/use-game";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { lastChoices } from "../quiz/choices";

export type Kind = "daily" | "practice" | "run";

/** What is about to begin. Opening the page starts nothing, so a link cannot use up the one go. */
export function Intro(props: { kind: Kind; icon: string; children: ComponentChildren }) {
  return (
    <Page title={gameName(props.kind)}>
      <UnlessUnfinished game={props.kind}>
        <Card class="card-centred">
          <div class="round-emblem">
            <Icon shape={props.icon} />
          </div>
          {props.children}
        </Card>
      </UnlessUnfinished>
    </Page>
  );
}

export function start(kind: Kind): void {
  const { level, region } = lastChoices();
  const games = {
    // With the date that the page shows, midnight cannot turn the button into another day's go.
    daily: { game: "daily", date: home.value?.today },
    practice: { game: "practice" },
    run: { game: "run", level, region },
  } as const;
  startGame(games[kind]);
}

export function StartButton({ kind, label }: { kind: Kind; label: string }) {
  return (
    <Button tone="primary" big onClick={() => start(kind)}>
      {label}
    </Button>
  );
}
