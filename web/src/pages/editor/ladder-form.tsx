import cross from "@phosphor-icons/core/bold/x-bold.svg";
import flag from "@phosphor-icons/core/fill/flag-fill.svg";
import { useState } from "preact/hooks";
import { type ApiError, api, type Schema } from "../../api/client";
import { attempt, request } from "../../api/failure";
import { fetchLadders } from "../../api/lists";
import { announce } from "../../shell/announce";
import { useUnsaved } from "../../shell/kept";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button, IconButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Confirm } from "../../ui/dialog";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Page } from "../../ui/page";
import { PendingPage } from "../../ui/pending";
import { Conflict } from "./conflict";
import { useLadders } from "./ladders";
import { AddLine, SaveRow } from "./parts";

type Ladder = Schema["Ladder"];
type Draft = Schema["NewLadder"];
type Rung = Schema["NewRung"];

const MOST_RUNGS = 100;

/** Prizes that a classroom can give. */
function classroom(): Omit<Draft, "name"> {
  const prizes = t("editor-classroom-prizes").split("\n");
  return { currency: "", rungs: prizes.map((prize, at) => ({ prize, milestone: at % 2 === 1 })) };
}

const typed = ({ currency, source }: Ladder) => ({ currency: currency ?? "", rungs: source });

/** An id that is not one of the caller's ladders, such as `new`, starts a new one. */
export function LadderPage({ id }: { id: string }) {
  const { data, error } = useLadders();
  if (!data) return <PendingPage title={t("editor-ladders")} error={error} />;
  const old = data.find((ladder) => ladder.own && ladder.id === id);
  return (
    <Page title={old ? t("editor-edit-ladder") : t("editor-new-ladder")} wide>
      <LadderForm
        ladders={data}
        old={old}
        onDone={() => navigate("/editor/ladders", { replace: true })}
      />
    </Page>
  );
}

export function LadderForm(props: {
  ladders: Ladder[];
  old?: Ladder;
  onDone: (saved?: Ladder) => void;
}) {
  const { ladders, old, onDone } = props;
  const [stored] = useState<Draft>(() => ({
    name: old?.name ?? "",
    replaces: old?.version ?? "",
    ...(old ? typed(old) : classroom()),
  }));
  const { value: body, changed, change, forget } = useUnsaved(`ladder.${old?.id ?? "new"}`, stored);
  const [error, setError] = useState<string>();
  const [theirs, setTheirs] = useState<Ladder>();
  const [starting, setStarting] = useState<Omit<Draft, "name">>();
  const set = (part: Partial<Draft>) => change((draft) => ({ ...draft, ...part }));
  const presets = [
    { name: t("editor-classroom"), start: classroom() },
    ...ladders.filter(({ own }) => !own).map((one) => ({ name: one.name, start: typed(one) })),
  ];

  const isExample = (start: Omit<Draft, "name">) =>
    JSON.stringify(start.rungs) === JSON.stringify(body.rungs);
  const untouched = !old && presets.some(({ start }) => isExample(start));
  const startFrom = (start?: Omit<Draft, "name">) => {
    if (start) set(start);
    setStarting(undefined);
  };

  const leave = (saved?: Ladder) => {
    forget();
    onDone(saved);
  };
  const onRefusal = async ({ code, message }: ApiError) => {
    const others = code === "stale" ? await attempt(fetchLadders) : undefined;
    const other = others?.find(({ own, name }) => own && name === body.name.trim());
    if (other) setTheirs(other);
    else setError(message);
  };
  const save = async (replaces = body.replaces) => {
    setTheirs(undefined);
    // The server knows a ladder by its name: it would replace another, and copy a renamed one.
    const name = body.name.trim();
    if (ladders.some((other) => other.own && other.id !== old?.id && other.name === name)) {
      return setError(t("editor-ladder-taken", { name }));
    }
    const post = () => api.POST("/api/v1/ladders", { body: { ...body, replaces } });
    const saved = await request(post, { onRefusal });
    if (!saved) return;
    if (old && old.name !== saved.name) {
      await request(() => api.DELETE("/api/v1/ladders/{id}", { params: { path: { id: old.id } } }));
    }
    announce(t("editor-saved"));
    leave(saved);
  };

  return (
    <Form onSubmit={() => save()}>
      <div class="editor-columns">
        <Card>
          <Field
            label={t("editor-name")}
            required
            value={body.name}
            onValue={(name) => set({ name })}
          />
          {!old && (
            <fieldset class="field row">
              <legend>{t("editor-start-from")}</legend>
              {presets.map(({ name, start }) => (
                <Button key={name} onClick={() => (untouched ? set(start) : setStarting(start))}>
                  {name}
                </Button>
              ))}
            </fieldset>
          )}
          <Field
            label={t("editor-currency")}
            value={body.currency ?? ""}
            onValue={(currency) => set({ currency })}
          />
          <Rungs rungs={body.rungs} example={untouched} onRungs={(rungs) => set({ rungs })} />
        </Card>
        <Preview {...body} />
      </div>
      <SaveRow changed={changed} error={error} onLeave={() => leave()} />
      {starting && (
        <Confirm
          title={t("editor-start-from")}
          yes={t("editor-discard")}
          no={t("editor-keep-editing")}
          onConfirm={() => startFrom(starting)}
          onClose={() => startFrom()}
        >
          <p>{t("editor-discard-warning")}</p>
        </Confirm>
      )}
      {theirs && (
        <Conflict
          onMine={() => save(theirs.version)}
          onTheirs={() => leave(theirs)}
          onClose={() => setTheirs(undefined)}
        >
          {theirs.rungs.map(({ prize }) => prize).join(" · ")}
        </Conflict>
      )}
    </Form>
  );
}

function Rungs(props: { rungs: Rung[]; example: boolean; onRungs: (rungs: Rung[]) => void }) {
  const { rungs, example, onRungs } = props;
  return (
    <fieldset class="field list">
      <legend>{t("editor-prizes")}</legend>
      <p class="muted">{t("editor-prizes-hint")}</p>
      {rungs.map((rung, at) => {
        const number = at + 1;
        const set = (part: Partial<Rung>) => onRungs(rungs.with(at, { ...rung, ...part }));
        const paste = (event: ClipboardEvent) => {
          const lines = event.clipboardData?.getData("text/plain").split("\n") ?? [];
          const prizes = lines.map((line) => line.trim()).filter(Boolean);
          if (prizes.length < 2) return;
          event.preventDefault();
          const pasted = prizes.map((prize, nth) => ({
            milestone: false,
            ...rungs[at + nth],
            prize,
          }));
          // A whole list takes the place of an example that nobody has touched.
          const later = example && !at ? [] : rungs.slice(at + pasted.length);
          onRungs([...rungs.slice(0, at), ...pasted, ...later].slice(0, MOST_RUNGS));
        };
        return (
          <div key={at} class="editor-line">
            <b class="editor-number">{number}</b>
            <input
              aria-label={t("editor-prize", { number })}
              required
              value={rung.prize}
              onPaste={paste}
              onInput={(event) => set({ prize: event.currentTarget.value })}
            />
            <label class="editor-mark">
              <input
                type="checkbox"
                aria-label={t("editor-rung-milestone", { number })}
                checked={rung.milestone}
                onChange={() => set({ milestone: !rung.milestone })}
              />
              <Icon shape={flag} />
            </label>
            <IconButton
              icon={cross}
              label={t("editor-rung-remove", { number })}
              disabled={rungs.length === 1}
              onClick={() => onRungs(rungs.filter((_, other) => other !== at))}
            />
          </div>
        );
      })}
      {rungs.length < MOST_RUNGS && (
        <AddLine
          label={t("editor-rung-add")}
          onAdd={() => onRungs([...rungs, { prize: "", milestone: false }])}
        />
      )}
    </fieldset>
  );
}

/** The prizes are as they were typed: how a sum of money is written is for the server to say. */
function Preview({ rungs }: Draft) {
  const rows = rungs.map(({ prize, milestone }, at) => (
    <li key={at} data-milestone={milestone || undefined}>
      <b class="editor-number">{at + 1}</b>
      <span class="user-text">{prize}</span>
      {milestone && (
        <small>
          <Icon shape={flag} /> {t("ladder-milestone")}
        </small>
      )}
    </li>
  ));
  return (
    <Card title={t("editor-preview")}>
      <ol class="editor-ladder" reversed>
        {rows.reverse()}
      </ol>
    </Card>
  );
}
