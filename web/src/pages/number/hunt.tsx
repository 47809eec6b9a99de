import teacher from "@phosphor-icons/core/fill/chalkboard-teacher-fill.svg";
import type { Schema } from "../../api/client";
import { GameBar } from "../../game/game-bar";
import { Results } from "../../game/results";
import { type Send, startGame, type ViewOf } from "../../game/use-game";
import { useMoment } from "../../game/use-moment";
import { brief } from "../../number/figures";
import { GuessForm } from "../../number/guess-form";
import { NumberLine } from "../../number/line";
import { ARROWS, Verdict, verdictSaid } from "../../number/verdict";
import { announce } from "../../shell/announce";
import { grouped } from "../../shell/figures";
import { play } from "../../shell/sound";
import { t } from "../../shell/words";
import { LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Icon } from "../../ui/icon";
import "./hunt.css";

type View = ViewOf<"number">;

/** The verdict on the last guess, if there is one to give, and what follows from it. */
function standing({ recent, result, comment, range }: View) {
  if (result && !result.found) {
    return { sentence: t("number-gave-up", { number: grouped(result.secret) }) };
  }
  const opening = t("number-thinking", { low: grouped(range.low), high: grouped(range.high) });
  return { verdict: recent.at(-1)?.verdict, sentence: comment ?? opening };
}

export function Hunt({ game, view, send }: { game: Schema["Game"]; view: View; send: Send }) {
  const { range, result, coach, coaching } = view;
  const { verdict, sentence } = standing(view);
  const score = result?.found && t("number-score", { score: grouped(result.score) });

  useMoment(game, () => {
    if (verdict === "correct") play(view.attempts <= view.ideal ? "win" : "right");
    else play(verdict ?? "wrong");
    announce(verdict && verdictSaid(verdict), sentence, ...coaching, score);
  });

  const again = () => startGame({ game: "number", range: `${range.low} to ${range.high}`, coach });
  const leave = { label: t("hunt-key-give-up"), warning: t("web-number-leave") };
  return (
    <div class="page hunt stack">
      <GameBar
        title={t("game-number")}
        status={t("web-number-status", { attempts: view.attempts, ideal: view.ideal })}
        leave={result ? undefined : leave}
        send={send}
      />
      <Card>
        <Verdict
          key={game.prompt}
          verdict={verdict}
          title={result ? brief(result.secret) : t("hunt-first")}
          sentence={sentence}
        />
        <NumberLine view={view} />
        {!result && (
          <GuessForm
            view={view}
            onGuess={(number, refused) => send({ type: "guess", number }, refused)}
          />
        )}
      </Card>
      {coaching.length > 0 && !(result && !result.found) && (
        <div class="hunt-coach">
          <Icon shape={teacher} />
          <div>
            {coaching.map((remark) => (
              <p key={remark}>{remark}</p>
            ))}
          </div>
        </div>
      )}
      {score && (
        <Card class="hunt-score" title={score}>
          <p class="muted">{t("web-number-formula")}</p>
          {result.remarks.map((remark) => (
            <p key={remark}>{remark}</p>
          ))}
        </Card>
      )}
      {view.recent.length > 0 && <Attempts view={view} />}
      {result && (
        <Results game={game} onAgain={again}>
          <LinkButton href="/number">{t("web-change-setup")}</LinkButton>
        </Results>
      )}
    </div>
  );
}

function Attempts({ view }: { view: View }) {
  return (
    <ol class="hunt-attempts" aria-label={t("hunt-attempts")} reversed start={view.attempts}>
      {[...view.recent].reverse().map(({ guess, verdict }, back) => (
        <li key={view.attempts - back} data-verdict={verdict}>
          {brief(guess)}
          <Icon shape={ARROWS[verdict]} />
          <span class="unseen">{verdictSaid(verdict)}</span>
        </li>
      ))}
    </ol>
  );
}
