import printer from "@phosphor-icons/core/bold/printer-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { useGet } from "../../api/load";
import { formatDate, language, t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Dialog } from "../../ui/dialog";
import { Downloads } from "../../ui/downloads";
import { NameDialog } from "../../ui/name-dialog";
import { Pending } from "../../ui/pending";
import { Table } from "../../ui/table";
import { Mistakes } from "./mistakes";

type Quiz = Schema["MarkedQuiz"];

/** As many as fit across a sheet of paper. */
const COLUMNS = 10;

export const percent = (share?: number | null) => (typeof share === "number" ? `${share}%` : "");

export function Absent() {
  return (
    <span class="muted" role="img" aria-label={t("web-class-absent")} title={t("web-class-absent")}>
      –
    </span>
  );
}

export function Change({ by }: { by?: number | null }) {
  if (typeof by !== "number") return null;
  return (
    <span class="class-trend" data-sign={Math.sign(by)}>
      {by > 0 ? `↑ +${by}` : by < 0 ? `↓ −${-by}` : "0"}
    </span>
  );
}

export function Book({ of: { id } }: { of: Schema["Class"] }) {
  const [skip, setSkip] = useState(0);
  const [chosen, setChosen] = useState<Quiz>();
  const params = { path: { id }, query: { quizzes: COLUMNS, skip } };
  const { data, error, reload } = useGet(
    () => api.GET("/api/v1/classes/{id}/marks", { params }),
    [skip],
  );
  if (!data) return <Pending error={error} />;
  const { quizzes, all_quizzes: all } = data;
  if (!all) return <p class="muted">{t("web-class-no-marks")}</p>;
  const pupils = data.pupils.filter(
    ({ left, marks }) => !left || marks.some((mark) => mark !== null),
  );
  const day = (at: string) =>
    new Date(at).toLocaleDateString(language.value, { month: "short", day: "numeric" });
  return (
    <>
      <div class="row unprinted">
        <Downloads from={`/api/v1/classes/${id}/marks/file`} />
        <Button icon={printer} onClick={() => print()}>
          {t("web-sheet-print")}
        </Button>
        {all > skip + COLUMNS && (
          <Button onClick={() => setSkip(skip + COLUMNS)}>{t("web-class-earlier")}</Button>
        )}
        {skip > 0 && (
          <Button onClick={() => setSkip(skip - COLUMNS)}>{t("web-class-later")}</Button>
        )}
      </div>
      <Card class="class-book">
        <Table label={t("web-class-book")}>
          <thead>
            <tr>
              <th>{t("column-name")}</th>
              {quizzes.map((quiz) => (
                <th key={quiz.id} class="figure">
                  <button type="button" title={quiz.title} onClick={() => setChosen(quiz)}>
                    {quiz.title}
                  </button>
                  {day(quiz.held_at)} · /{quiz.out_of}
                </th>
              ))}
              {[t("class-total"), t("class-percent"), t("class-absences"), t("class-trend")].map(
                (heading) => (
                  <th key={heading} class="figure">
                    {heading}
                  </th>
                ),
              )}
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.card}>
                <th scope="row">
                  <a href={`/classes/${id}/pupil/${pupil.card}`}>
                    <bdi>{pupil.name}</bdi>
                  </a>
                  {pupil.left && <small class="muted"> {t("class-left")}</small>}
                </th>
                {pupil.marks.map((mark, at) => (
                  <td key={at} class="figure">
                    {mark ?? <Absent />}
                  </td>
                ))}
                <td class="figure">
                  <b>{pupil.total}</b>
                </td>
                <td class="figure">{percent(pupil.percent)}</td>
                <td class="figure">{pupil.absences || ""}</td>
                <td class="figure">
                  <Change by={pupil.trend} />
                </td>
              </tr>
            ))}
            <tr>
              <th scope="row">{t("web-class-average")}</th>
              {quizzes.map((quiz) => (
                <td key={quiz.id} class="figure">
                  <b>{percent(quiz.average)}</b>
                </td>
              ))}
              <td colSpan={4} />
            </tr>
          </tbody>
        </Table>
        <p class="muted">{t("web-class-book-hint")}</p>
      </Card>
      <Mistakes id={id} />
      {chosen && <OneQuiz id={id} quiz={chosen} onClose={() => [setChosen(undefined), reload()]} />}
    </>
  );
}

function OneQuiz({ id, quiz, onClose }: { id: string; quiz: Quiz; onClose: () => void }) {
  const [renaming, setRenaming] = useState(false);
  const rename = async (name: string, handling: Handling) => {
    const params = { path: { id, quiz: quiz.id } };
    const call = () => api.PATCH("/api/v1/classes/{id}/quizzes/{quiz}", { params, body: { name } });
    if ((await request(call, handling)) !== undefined) onClose();
  };
  if (renaming) {
    return (
      <NameDialog
        title={t("web-desk-rename")}
        name={quiz.title}
        yes={t("editor-save")}
        onName={rename}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={`${quiz.title} · ${formatDate(quiz.held_at)}`} onClose={onClose} wide>
      <div class="row">
        {quiz.room ? (
          <LinkButton href={`/console/${quiz.room}/report`}>{t("web-report-title")}</LinkButton>
        ) : (
          <LinkButton href={`/homework/${quiz.id}`}>{t("web-homework")}</LinkButton>
        )}
        <Button onClick={() => setRenaming(true)}>{t("web-desk-rename")}</Button>
      </div>
      <Mistakes id={id} quiz={quiz.id} />
    </Dialog>
  );
}
