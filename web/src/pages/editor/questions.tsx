import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { api, type Schema, unwrap } from "../../api/client";
import { request } from "../../api/failure";
import { useLoad } from "../../api/load";
import { announce } from "../../shell/announce";
import { useChoices } from "../../shell/kept";
import { navigate } from "../../shell/router";
import { toggled } from "../../shell/toggled";
import { t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Pending } from "../../ui/pending";
import { Chosen } from "./chosen";
import { NoteLine, type Notes } from "./notes";
import { QuestionRow } from "./question-row";

const PAGE = 25;
/** As many as the server finds. */
const MOST_FOUND = 200;

/** The API's cursor is the count of questions to pass over. */
export async function fetchQuestions(id: string, from: number, limit: number) {
  const params = { path: { id }, query: { after: String(from), limit } };
  return (await unwrap(() => api.GET("/api/v1/banks/{id}/questions", { params }))).items;
}

/** A page from `first`, or what a search finds. */
async function fetchRows(id: string, first: number, text: string): Promise<Schema["Found"][]> {
  if (!text)
    return (await fetchQuestions(id, first, PAGE)).map((question, at) => ({
      position: first + at,
      question,
    }));
  const params = { path: { id }, query: { text, limit: MOST_FOUND } };
  return (await unwrap(() => api.GET("/api/v1/banks/{id}/search", { params }))).items;
}

interface Props {
  bank: Schema["Bank"];
  /** The position to show and to give the focus to. */
  at?: number;
  notes: Notes;
  onChange: () => void;
}

/** The page of a bank's questions that holds `at`. */
export function Questions({ bank, at, notes, onChange }: Props) {
  const { id, questions: count } = bank;
  const wanted = Math.max(0, Math.min(at ?? 0, count - 1));
  const first = wanted - (wanted % PAGE);
  // It outlasts a visit to a question's form.
  const [{ search }, change] = useChoices(
    `search.${id}`,
    (last?: { search: string }) => last ?? { search: "" },
  );
  const [chosen, setChosen] = useState<string[]>([]);
  const { data, error, reload } = useLoad(
    async () => ({ from: first, search, rows: await fetchRows(id, first, search) }),
    [id, first, search],
  );
  const { run } = useAction();
  const list = useRef<HTMLOListElement>(null);
  /** The last change: the page that it made stale, and where the focus belongs on the next. */
  const last = useRef<{ stale: unknown; position: number; control: Element | null }>(null);

  const focus = (position: number, control?: Element | null) => {
    const row =
      list.current?.children[data?.rows.findIndex((row) => row.position === position) ?? -1];
    if (data?.from !== first || !(row instanceof HTMLElement)) return;
    // Keeping it on the arrow lets one more press move the same question further.
    const target = control instanceof HTMLElement && row.contains(control) ? control : row;
    target.focus({ preventScroll: true });
    row.scrollIntoView({ block: "center" });
  };
  useLayoutEffect(() => {
    const change = last.current;
    if (change?.stale === data) return;
    last.current = null;
    if (change) focus(change.position, change.control);
    else if (at !== undefined) focus(wanted);
  }, [data, at]);

  const changed = (position: number, control: Element | null = null) => {
    last.current = { stale: data, position, control };
    if (!search && (position < first || position >= first + PAGE)) {
      navigate(`/editor/${id}/${position + 1}`, { replace: true });
    } else reload();
  };
  const move = async (question: string, position: number) => {
    // The positions on a stale page are wrong.
    if (last.current) return;
    const control = document.activeElement;
    const call = { params: { path: { id, question } }, body: { position } };
    const put = () => api.PUT("/api/v1/banks/{id}/questions/{question}/position", call);
    if ((await request(put)) === undefined) return;
    announce(t("editor-moved", { number: position + 1 }));
    changed(position, control);
  };
  const deleted = (position: number, gone = 1) => {
    changed(Math.max(0, Math.min(position, count - gone - 1)));
    onChange();
  };

  if (!data) return <Pending error={error} />;
  const ids = data.rows.map(({ question }) => question.id ?? "");
  const doneWithChosen = (position?: number) => {
    if (position === undefined) deleted(first, chosen.length);
    else changed(position);
    setChosen([]);
  };
  if (!count) return <p class="muted">{t("editor-empty")}</p>;
  return (
    <>
      {(count > 5 || search) && <Search text={search} onText={(search) => change({ search })} />}
      {data.search && (
        <p role="status">
          {data.rows.length < MOST_FOUND
            ? t("editor-found", { count: data.rows.length })
            : t("editor-found-many", { count: MOST_FOUND })}
        </p>
      )}
      <ol ref={list} class="list" start={data.from + 1}>
        {data.rows.map(({ question, position }) => (
          <li key={question.id} class="list" tabIndex={-1}>
            <QuestionRow
              bank={bank}
              question={question}
              position={position}
              onMove={(to) => run(() => move(question.id ?? "", to))}
              onDeleted={() => deleted(position)}
              chosen={chosen.includes(question.id ?? "")}
              onChosen={() => setChosen(toggled(chosen, question.id ?? ""))}
            >
              {notes.all
                .filter((note) => note.question === question.id)
                .map((note) => (
                  <NoteLine key={note.id} note={note} onDismiss={() => notes.dismiss(note.id)} />
                ))}
            </QuestionRow>
          </li>
        ))}
      </ol>
      <Chosen
        bank={bank}
        questions={chosen}
        onAll={() => setChosen([...new Set([...chosen, ...ids])])}
        onNone={() => setChosen([])}
        onDone={doneWithChosen}
      />
      {count > PAGE && !search && <Pager id={id} first={first} count={count} />}
    </>
  );
}

function Search({ text, onText }: { text: string; onText: (text: string) => void }) {
  const [typed, setTyped] = useState(text);
  const type = (next: string) => {
    setTyped(next);
    if (!next) onText("");
  };
  return (
    <Form onSubmit={async () => onText(typed.trim())}>
      <div class="controls">
        <Field label={t("editor-search-label")} type="search" value={typed} onValue={type} />
        <Button type="submit">{t("editor-search")}</Button>
      </div>
    </Form>
  );
}

function Pager({ id, first, count }: { id: string; first: number; count: number }) {
  const [number, setNumber] = useState("");
  const last = Math.min(first + PAGE, count);
  return (
    <nav class="stack" aria-label={t("editor-pages")}>
      <div class="row">
        {first > 0 && (
          <LinkButton href={`/editor/${id}/${first - PAGE + 1}`}>{t("editor-previous")}</LinkButton>
        )}
        <span>{t("editor-showing", { first: first + 1, last, count })}</span>
        {last < count && (
          <LinkButton href={`/editor/${id}/${last + 1}`}>{t("editor-next")}</LinkButton>
        )}
      </div>
      <Form onSubmit={async () => navigate(`/editor/${id}/${Number(number)}`)}>
        <div class="controls">
          <Field
            label={t("editor-go-to")}
            type="number"
            min={1}
            max={count}
            required
            value={number}
            onValue={setNumber}
          />
          <Button type="submit">{t("editor-go")}</Button>
        </div>
      </Form>
    </nav>
  );
}
