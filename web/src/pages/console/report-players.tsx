import check from "@phosphor-icons/core/bold/check-bold.svg";
import pencil from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { withPass } from "../../api/pass";
import { grouped } from "../../shell/figures";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Rich } from "../../ui/rich";
import { Sign } from "../../ui/sign";
import { Table } from "../../ui/table";
import { type Order, Panel, useConsole } from "./context";
import { PAGE, Searched } from "./finder";
import { Response } from "./response";
import { AddPlayers } from "./teams";

type Player = Schema["ReportPlayer"];
type Question = Schema["ReportQuestion"];

const folded = (text: string) => text.normalize("NFKC").toLowerCase();

export function ByPlayer({ report, whole }: { report: Schema["RoomReport"]; whole: boolean }) {
  const { open } = useConsole();
  const { players, questions, teams } = report;
  const [search, setSearch] = useState({ text: "", offset: 0 });
  const sought = folded(search.text.trim());
  const found = players.filter(({ name }) => folded(name).includes(sought));
  const shown = whole ? found : found.slice(search.offset, search.offset + PAGE);
  const title = t("web-report-by-player");
  return (
    <Card title={title}>
      <p class="muted unprinted">{t("web-report-players-hint")}</p>
      <Searched all={players.length} total={found.length} search={search} onSearch={setSearch}>
        <Table label={title}>
          <thead>
            <tr>
              <th class="report-rank">{t("column-rank")}</th>
              <th>{t("column-name")}</th>
              {teams.length > 0 && <th>{t("web-desk-team")}</th>}
              <th class="figure">{t("web-report-right-answered")}</th>
              <th class="figure">{t("column-score")}</th>
            </tr>
          </thead>
          <tbody>
            {shown.map((player) => (
              <tr key={player.name}>
                <td>{player.rank}</td>
                <th scope="row">
                  <button
                    type="button"
                    class="report-name"
                    onClick={() => open(<Answers player={player} questions={questions} />)}
                  >
                    <bdi>{player.name}</bdi>
                    {!player.phone && <Sign shape={pencil} said={t("web-desk-no-phone")} />}
                  </button>
                </th>
                {teams.length > 0 && <td>{player.team}</td>}
                <td class="figure">{`${player.correct} / ${player.answered}`}</td>
                <td class="figure">{grouped(player.score)}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      </Searched>
      <Button class="unstretched unprinted" icon={plus} onClick={() => open(<AddPlayers />)}>
        {t("web-desk-add")}
      </Button>
    </Card>
  );
}

/** One player's answers. Those of a player with no phone can be copied in from their sheet. */
function Answers({ player: first, questions }: { player: Player; questions: Question[] }) {
  const console = useConsole();
  const { data, reload } = useGet(() => api.GET("/api/v1/rooms/{code}/report", withPass(console)));
  const { name, phone, answers } = data?.players.find(({ name }) => name === first.name) ?? first;
  const change = async (order: Order) => (await console.order(order)) && reload();
  return (
    <Panel title={name}>
      {!questions.length && <p class="muted">{t("web-report-empty")}</p>}
      <ol class="report-answers">
        {questions.map((asked, at) => {
          const { question, text, game, aloud } = asked;
          const answer = answers[at];
          const isEntered = !phone && game === "quiz" && !aloud;
          return (
            <li key={question}>
              <p class="user-text">
                <Rich text={text} /> {asked.void && <b class="tag">{t("web-report-voided")}</b>}
              </p>
              {isEntered && (
                <Response
                  label={text}
                  name={name}
                  question={question}
                  asked={asked}
                  given={answer}
                  onStored={reload}
                />
              )}
              {(!isEntered || answer) && <Given question={asked} answer={answer} />}
              {aloud && answer && (
                <Button
                  tone="quiet"
                  onClick={() => change({ type: "judge", question, name, right: !answer.right })}
                >
                  {t("web-buzz-overturn")}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
    </Panel>
  );
}

function Given(props: { question: Question; answer?: Schema["ReportAnswer"] | null }) {
  const { question, answer } = props;
  if (!answer) return <p class="muted">{t("web-unanswered")}</p>;
  const { options, text, wager, attempts, right, points } = answer;
  const chosen = options.map(
    (option) => `${letter(option)}: ${(answer.asked ?? question).options[option]}`,
  );
  const said = [
    answer.asked && t("web-level-own", { question: answer.asked.text }),
    text,
    ...chosen,
    attempts > 0 && `${t("column-attempts")}: ${attempts}`,
    !!wager && t("wager-made", { count: wager }),
  ];
  if (question.kind === "poll") return <p class="user-text">{chosen}</p>;
  return (
    <p class="report-given" data-right={right}>
      <Sign
        shape={right ? check : cross}
        said={right ? t("web-option-right") : t("web-option-wrong")}
      />
      <span class="user-text">
        <Rich text={said.filter(Boolean).join(", ")} />
      </span>
      <b>{grouped(points)}</b>
    </p>
  );
}
