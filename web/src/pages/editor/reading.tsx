import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { Select } from "../../ui/field";
import { Refusal } from "../../ui/refusal";
import { Switch } from "../../ui/segmented";
import { NoteLine } from "./notes";
import { AsAsked } from "./question-row";
import "./reading.css";

type Reading = Schema["Reading"];
export type Told = Pick<Reading, "columns" | "header" | "answers" | "mark">;

const NOTES_SHOWN = 5;

const columnNames = (): Record<string, string> => ({
  question: t("editor-question"),
  answer: t("editor-answer"),
  option: t("editor-column-option"),
  wrong: t("editor-column-wrong"),
  explanation: t("editor-explanation"),
  category: t("editor-category"),
  difficulty: t("editor-tier"),
  round: t("web-night-round"),
  points: t("night-points"),
  prize: t("editor-prize-column"),
  also_accept: t("editor-column-also"),
  tolerance: t("editor-tolerance"),
  kind: t("editor-kind"),
  set: t("editor-set"),
  seconds: t("editor-seconds"),
  media: t("editor-media"),
  "-": t("editor-column-none"),
});

const markNames = (): Record<string, string> => ({
  tick: t("mark-tick"),
  star: t("mark-star"),
  highlight: t("mark-highlight"),
  bold: t("mark-bold"),
  underline: t("mark-underline"),
  colour: t("mark-colour"),
  italic: t("mark-italic"),
});

const choicesOf = (names: Record<string, string>) =>
  Object.entries(names).map(([value, label]) => ({ value, label }));

interface Props {
  imported: Schema["Imported"];
  error?: string;
  busy: boolean;
  /** Has the file read again in this way. */
  onTold: (told: Told) => void;
  onAccept: (told: Told) => void;
  onClose: () => void;
}

/** The host's own table, with a heading over each column that can be changed, beside what it comes to. */
export function ReadingDialog({ imported, error, busy, onTold, onAccept, onClose }: Props) {
  const { readings, notes, skipped } = imported;
  // A column in mid-change may make no reading, and must not spring back.
  const [columns, setColumns] = useState<string[]>();
  const [reading] = readings;
  if (!reading) return null;
  const told = { ...reading, columns: columns ?? reading.columns };
  const tell = (part: Partial<Told>) => onTold({ ...told, ...part });
  const setColumn = (at: number, name: string) => {
    // There is one question and one answer, so naming another moves it.
    const others = told.columns.map((old) =>
      old === name && !["option", "wrong"].includes(name) ? "-" : old,
    );
    setColumns(others.with(at, name));
    tell({ columns: others.with(at, name), answers: null });
  };
  if (readings.length > 1) {
    const choose = (one: Reading) => [setColumns(undefined), onTold(one)];
    return (
      <Dialog title={t("editor-ambiguous")} onClose={onClose} wide>
        <p>{t("editor-ambiguous-advice")}</p>
        {readings.map((one, index) => (
          <Button key={index} class="user-text reading-way" onClick={() => choose(one)}>
            {one.example}
          </Button>
        ))}
        <Table reading={reading} />
      </Dialog>
    );
  }
  return (
    <Dialog title={t("editor-reading-title")} onClose={onClose} wide>
      <div class="reading" aria-busy={busy}>
        <div class="stack">
          {told.columns.length > 0 && (
            <>
              <p class="muted">{t("editor-reading-hint")}</p>
              <Table reading={told} onColumn={setColumn} />
              <Switch
                label={t("editor-reading-header")}
                on={!!told.header}
                onValue={(header) => tell({ header })}
              />
            </>
          )}
          {told.answers && (
            <Select<Schema["AnswersAre"]>
              label={t("editor-reading-answers")}
              choices={[
                { value: "from_one", label: t("editor-answers-one") },
                { value: "from_zero", label: t("editor-answers-zero") },
                { value: "text", label: t("editor-answers-text") },
              ]}
              value={told.answers}
              onValue={(answers) => tell({ answers })}
            />
          )}
          {told.mark && (
            <Select
              label={t("editor-reading-mark")}
              choices={choicesOf(markNames())}
              value={told.mark}
              onValue={(mark) => tell({ mark })}
            />
          )}
          <Refusal message={error} />
          {notes
            .filter((note) => note.skipped)
            .slice(0, NOTES_SHOWN)
            .map((note) => (
              <NoteLine key={`${note.sheet} ${note.line}`} note={note} />
            ))}
        </div>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <section class="stack reading-asked" tabIndex={0} aria-label={t("editor-reading-asked")}>
          <h3>{t("editor-reading-asked")}</h3>
          {reading.questions.map((question, index) => (
            <article key={index} class="card editor-question">
              <AsAsked question={{ ...question, media: null }} number={index + 1} />
            </article>
          ))}
        </section>
      </div>
      <div class="row dialog-actions reading-end">
        <strong role="status">{t("editor-imported", { read: reading.count, skipped })}</strong>
        <Button
          tone="primary"
          disabled={!reading.count || !!error || busy}
          onClick={() => onAccept(told)}
        >
          {t("editor-reading-accept")}
        </Button>
      </div>
    </Dialog>
  );
}

function Table({
  reading,
  onColumn,
}: {
  reading: Reading;
  onColumn?: (at: number, name: string) => void;
}) {
  const { columns, table, header } = reading;
  const names = columnNames();
  if (!table.length) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="reading-table" tabIndex={0} aria-label={t("editor-reading-table")}>
      <table>
        {onColumn && (
          <thead>
            <tr>
              {columns.map((name, at) => (
                <th key={at} data-column={name}>
                  <select
                    aria-label={t("editor-column", { number: at + 1 })}
                    value={name}
                    onChange={(event) => onColumn(at, event.currentTarget.value)}
                  >
                    {choicesOf({ ...names, [name]: names[name] ?? name }).map(
                      ({ value, label }) => (
                        <option key={value} value={value}>
                          {label}
                        </option>
                      ),
                    )}
                  </select>
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {table.map((cells, row) => (
            <tr key={row} data-header={!row && !!header}>
              {cells.map((cell, at) => (
                <td key={at} data-column={onColumn && columns[at]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
