import printer from "@phosphor-icons/core/bold/printer-bold.svg";
import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { formatDate, t } from "../../shell/words";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Trend } from "../../ui/charts";
import { Page } from "../../ui/page";
import { PendingPage } from "../../ui/pending";
import { Table } from "../../ui/table";
import { Absent, percent } from "./book";
import { Mistakes } from "./mistakes";

/** How many of their latest quizzes are drawn. */
const DRAWN = 20;

/** One pupil's marks and mistakes, with nobody else's, to show a parent. */
export function PupilPage({ of: { id, name }, card }: { of: Schema["Class"]; card: number }) {
  const { data, error } = useGet(() =>
    api.GET("/api/v1/classes/{id}/marks", { params: { path: { id } } }),
  );
  const pupil = data?.pupils.find((other) => other.card === card);
  if (!data) return <PendingPage title={name} error={error} />;
  if (!pupil) return <Page title={t("web-not-found")} lead={t("web-not-found-advice")} />;
  const rows = data.quizzes.map((quiz, at) => ({ ...quiz, mark: pupil.marks[at] ?? undefined }));
  const taken = rows.flatMap(({ title: label, mark: correct, out_of: answered }) =>
    correct === undefined || !answered
      ? []
      : [
          {
            label,
            correct,
            answered,
            percent: Math.max(0, Math.min(100, Math.round((100 * correct) / answered))),
          },
        ],
  );
  const lead = t("web-pupil-summary", { name, card, total: pupil.total, absences: pupil.absences });
  return (
    <div class="paper">
      <Page title={`${pupil.name} ${percent(pupil.percent)}`.trim()} lead={lead} wide>
        <div class="row unprinted">
          <Back href={`/classes/${id}`} label={name} />
          <Button icon={printer} onClick={() => print()}>
            {t("web-sheet-print")}
          </Button>
        </div>
        {!rows.length && <p class="muted">{t("web-class-no-marks")}</p>}
        <div class="class-mistakes">
          {rows.length > 0 && (
            <Card title={t("class-marks")}>
              <Table label={t("class-marks")}>
                <thead>
                  <tr>
                    <th>{t("game-quiz")}</th>
                    <th class="figure">{t("web-mark")}</th>
                    <th class="figure">{t("web-class-average")}</th>
                  </tr>
                </thead>
                <tbody>
                  {rows.reverse().map(({ id, title, held_at, mark, out_of, average }) => (
                    <tr key={id}>
                      <th scope="row" class="user-text">
                        {title} <small class="muted">{formatDate(held_at)}</small>
                      </th>
                      <td class="figure">
                        {mark === undefined ? <Absent /> : `${mark} / ${out_of}`}
                      </td>
                      <td class="figure">{percent(average)}</td>
                    </tr>
                  ))}
                </tbody>
              </Table>
            </Card>
          )}
          {taken.length > 1 && (
            <Card title={t("class-trend")}>
              <Trend games={taken.slice(-DRAWN)} />
            </Card>
          )}
        </div>
        <Mistakes id={id} card={card} />
      </Page>
    </div>
  );
}
