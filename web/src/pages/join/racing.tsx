import type { Schema } from "../../api/client";
import { entryAt } from "../../cards/entries";
import { Guessing } from "../../cards/guessing";
import { DrawnCard } from "../../cards/picture";
import { GuessForm } from "../../number/guess-form";
import { NumberLine } from "../../number/line";
import { Verdict, verdictSaid } from "../../number/verdict";
import { progress } from "../../room/shown";
import { grouped } from "../../shell/figures";
import { t } from "../../shell/words";
import { Card } from "../../ui/card";
import { type Moves, type Screen, useMoves, useTimeUp } from "./moves";
import { Outcome, Rank, Status, Top, useSaid } from "./parts";

/** The card game or the number game, on a secret that the whole room shares. */
export function Racing(props: Screen & { race: Schema["Race"] }) {
  const { view, link, race } = props;
  const { reveal, scene } = view;
  const run = view.yours?.run ?? undefined;
  const attempts = run?.attempts ?? 0;
  const moves = useMoves(props);
  const timeUp = useTimeUp(props);
  const card = reveal?.right[0];
  const title = run?.found ? t("web-room-found") : t("web-cards-missed");
  return (
    <>
      <Top {...props} title={progress(view)}>
        <p class="muted">
          {race.type === "cards"
            ? !reveal && !run?.done && t("table-tries", { count: race.tries - attempts })
            : t("web-number-status", { attempts, ideal: race.ideal })}
        </p>
      </Top>
      {reveal ? (
        <>
          <Outcome view={view} title={title} right={run?.found} />
          {race.type === "cards" && card && (
            <DrawnCard face={entryAt(race.menu, card)} won={!!run?.found} room={view.room.code} />
          )}
          <Rank view={view} />
        </>
      ) : run?.done ? (
        <Finished run={run} />
      ) : view.you.late || timeUp ? (
        <p class="phone-middle" role="status">
          {view.you.late ? t("room-joined-late") : t("web-room-time-up")}
        </p>
      ) : race.type === "number" ? (
        <Hunting range={race.range} run={run} moves={moves} />
      ) : (
        <>
          <h2 class="phone-aside">{t("table-ask")}</h2>
          <Guessing
            view={{
              menu: race.menu,
              room: view.room.code,
              misses: run?.misses ?? [],
              round: scene.question,
              comment: moves.refusal ?? run?.comment,
            }}
            onGuess={(number) => moves.make({ type: "card", number, attempts })}
          />
        </>
      )}
      {moves.sending && !link.state.value.online && <Status moves={moves} />}
    </>
  );
}

function Finished({ run }: { run: Schema["Run"] }) {
  const title = run.found ? t("web-room-found") : t("web-cards-missed");
  useSaid(title, run.comment, t("web-room-others"));
  return (
    <div class="phone-outcome phone-middle" data-right={run.found}>
      <h2>{title}</h2>
      <p>{run.comment}</p>
      <p class="muted">{t("web-room-others")}</p>
    </div>
  );
}

function Hunting({
  range,
  run,
  moves,
}: {
  range: Schema["Range"];
  run?: Schema["Run"];
  moves: Moves;
}) {
  const attempts = run?.attempts ?? 0;
  const verdict = run?.last?.verdict;
  const sentence =
    run?.comment ?? t("number-thinking", { low: grouped(range.low), high: grouped(range.high) });
  useSaid(verdict && verdictSaid(verdict), sentence);
  return (
    <Card class="hunt">
      <Verdict key={attempts} verdict={verdict} title={t("hunt-first")} sentence={sentence} />
      <NumberLine
        view={{ range, possible: run?.possible ?? range, recent: run?.last ? [run.last] : [] }}
      />
      <GuessForm
        view={{ range, attempts }}
        onGuess={(number, refused) => moves.make({ type: "guess", number, attempts }, refused)}
      />
    </Card>
  );
}
