import star from "@phosphor-icons/core/fill/star-fill.svg";
import type { Schema } from "../../api/client";
import { grouped } from "../../shell/figures";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Sign } from "../../ui/sign";
import { Table } from "../../ui/table";
import { useConsole } from "./context";
import { PAGE } from "./finder";
import { Award, Totals } from "./points";

/** Whether there is more to say by round than by player. */
export const hasRounds = ({ rounds, awards, players }: Schema["RoomReport"]): boolean =>
  rounds.length > 1 ||
  awards.length > 0 ||
  players.some((player) => player.rounds.some(({ joker, typed }) => joker || typed));

export function ByRound({ report, whole }: { report: Schema["RoomReport"]; whole: boolean }) {
  const { open, controls } = useConsole();
  const { rounds, awards, players } = report;
  const scored = [...rounds.entries()].filter(([, round]) => !round.tie_break);
  const title = t("report-rounds");
  return (
    <Card title={title}>
      <Table label={title}>
        <thead>
          <tr>
            <th>{t("column-name")}</th>
            {scored.map(([at, { name }]) => (
              <th key={at} class="figure report-round">
                {name}
              </th>
            ))}
            {awards.length > 0 && <th class="figure report-round">{t("report-awards")}</th>}
            <th class="figure">{t("column-score")}</th>
          </tr>
        </thead>
        <tbody>
          {(whole ? players : players.slice(0, PAGE)).map(({ name, score, rounds: scores }) => (
            <tr key={name}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              {scored.map(([at]) => (
                <td key={at} class="figure">
                  {scores[at]?.joker && <Sign shape={star} said={t("night-joker")} />}{" "}
                  {grouped(scores[at]?.points ?? 0)}
                </td>
              ))}
              {awards.length > 0 && (
                <td class="figure">
                  {grouped(scores.reduce((rest, { points }) => rest - points, score))}
                </td>
              )}
              <td class="figure">
                <b>{grouped(score)}</b>
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
      {!whole && players.length > PAGE && (
        <p class="muted">{t("web-desk-page", { from: 1, to: PAGE, total: players.length })}</p>
      )}
      {awards.length > 0 && (
        <ul class="desk-help" aria-label={t("report-awards")}>
          {awards.map(({ name, points, reason }, at) => (
            <li key={at} class="user-text">
              <bdi>{name}</bdi> <b>{`${points > 0 ? "+" : ""}${grouped(points)}`}</b> {reason}
            </li>
          ))}
        </ul>
      )}
      <div class="row unprinted">
        <Button onClick={() => open(<Award />)}>{t("web-award")}</Button>
        {controls.by_hand && <Button onClick={() => open(<Totals />)}>{t("web-total")}</Button>}
      </div>
    </Card>
  );
}
