import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import printer from "@phosphor-icons/core/fill/printer-fill.svg";
import { useEffect, useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { useGet } from "../../api/load";
import { type Pass, withPass } from "../../api/pass";
import { Placings } from "../../room/placings";
import { saveAs } from "../../shell/download";
import { formatDate, t } from "../../shell/words";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Segmented } from "../../ui/segmented";
import { Table } from "../../ui/table";
import { useConsole } from "./context";
import { Masthead } from "./masthead";
import { ByPlayer } from "./report-players";
import { ByQuestion } from "./report-questions";
import { ByRound, hasRounds } from "./report-rounds";
import { Refused } from "./step";
import "./report.css";
import "../../ui/print.css";

/** A link cannot carry the token, so the file is fetched first. */
async function saveFile(pass: Pass, format: "csv" | "xlsx"): Promise<void> {
  const { params, headers } = withPass(pass);
  const file = await request(() =>
    api.GET("/api/v1/rooms/{code}/report/file", {
      params: { ...params, query: { format } },
      headers,
      parseAs: "blob",
    }),
  );
  if (file) saveAs(`hotseat-${pass.code}.${format}`, file);
}

/** On paper there are no pages to turn, so every player is drawn first. */
function usePrinting(): [boolean, () => void] {
  const [printing, setPrinting] = useState<false | "asked" | "begun">(false);
  useEffect(() => {
    const follow = ({ type }: Event) => setPrinting(type === "beforeprint" && "begun");
    const types = ["beforeprint", "afterprint"];
    for (const type of types) addEventListener(type, follow);
    return () => {
      for (const type of types) removeEventListener(type, follow);
    };
  }, []);
  useEffect(() => {
    if (printing === "asked") print();
  }, [printing]);
  return [!!printing, () => setPrinting("asked")];
}

export function Report() {
  const console = useConsole();
  const { code, scene, view, covered } = console;
  const { data, error, reload } = useGet(
    () => api.GET("/api/v1/rooms/{code}/report", withPass(console)),
    // A dialog that has closed may have added a player or changed a mark.
    [scene.question, !!view.reveal, covered],
  );
  const [part, setPart] = useState(location.hash === "#questions" ? "questions" : "players");
  const [printing, startPrinting] = usePrinting();
  return (
    <div class="paper">
      <Masthead />
      <Page title={t("web-report-heading", { code })} lead={data && summary(data)} wide>
        <div class="row unprinted">
          <Back href={`/console/${code}`} label={t("web-desk-title")} />
          <Button icon={download} onClick={() => saveFile(console, "xlsx")}>
            Excel
          </Button>
          <Button icon={download} onClick={() => saveFile(console, "csv")}>
            CSV
          </Button>
          <Button icon={printer} onClick={startPrinting}>
            {t("web-sheet-print")}
          </Button>
        </div>
        <Refused />
        {data?.expires_at && (
          <p class="muted unprinted">
            {t("web-kept-until", { date: formatDate(data.expires_at) })}
          </p>
        )}
        {!data && <Pending error={error} />}
        {data && (
          <>
            <div class="unprinted">
              <Segmented
                label={t("web-report-show")}
                choices={[
                  { value: "players", label: t("web-report-by-player") },
                  ...(hasRounds(data) ? [{ value: "rounds", label: t("report-rounds") }] : []),
                  { value: "questions", label: t("web-report-by-question") },
                ]}
                value={part}
                onValue={setPart}
              />
            </div>
            {(part === "players" || printing) && (
              <>
                {data.turns.length > 0 && <Turns turns={data.turns} />}
                {data.teams.length > 0 && (
                  <Card>
                    <Placings
                      title={t("web-desk-teams")}
                      placings={data.teams.map((team) => ({ ...team, gained: 0 }))}
                    />
                  </Card>
                )}
                <ByPlayer report={data} whole={printing} />
              </>
            )}
            {(part === "rounds" || printing) && hasRounds(data) && (
              <ByRound report={data} whole={printing} />
            )}
            {(part === "questions" || printing) && <ByQuestion report={data} onChange={reload} />}
          </>
        )}
      </Page>
    </div>
  );
}

const summary = ({ players, questions }: Schema["RoomReport"]) =>
  t("web-report-summary", { players: players.length, questions: questions.length });

function Turns({ turns }: { turns: Schema["ReportTurn"][] }) {
  return (
    <Card title={t("web-report-turns")}>
      <Table label={t("web-report-turns")}>
        <thead>
          <tr>
            <th>{t("column-name")}</th>
            <th class="figure">{t("column-right")}</th>
            <th>{t("column-prize")}</th>
          </tr>
        </thead>
        <tbody>
          {turns.map(({ name, correct, prize }, index) => (
            <tr key={index}>
              <th scope="row">
                <bdi>{name}</bdi>
              </th>
              <td class="figure">{correct}</td>
              <td>{prize ?? "–"}</td>
            </tr>
          ))}
        </tbody>
      </Table>
    </Card>
  );
}
