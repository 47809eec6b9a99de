import { useEffect, useId, useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { api, type Schema, unwrap } from "../../api/client";
import { MOST } from "../../api/forms";
import { useLoad } from "../../api/load";
import { useUpload } from "../../api/upload";
import { announce } from "../../shell/announce";
import { useUnsaved } from "../../shell/kept";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { KINDS, kindName } from "../../stage/kinds";
import { letter } from "../../stage/letters";
import { Media } from "../../stage/media";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { DropZone } from "../../ui/drop-zone";
import { Field, Select } from "../../ui/field";
import { Form } from "../../ui/form";
import { Page } from "../../ui/page";
import { PendingPage } from "../../ui/pending";
import { Segmented } from "../../ui/segmented";
import { useBank } from "./bank";
import { Conflict } from "./conflict";
import {
  BLANK,
  type Change,
  type Draft,
  draftOf,
  type Stored,
  tidied,
  UNCHOSEN,
  unsavedName,
} from "./draft";
import { fetchNotes, NoteLine } from "./notes";
import { SaveRow } from "./parts";
import { useSave } from "./question-save";
import { fetchQuestions } from "./questions";
import { Wordings } from "./wordings";

type Bank = Schema["Bank"];

type Note = Schema["BankNote"];

/** The question that a note warns of, or as much as could be read of one that was skipped. */
async function fetchNoted(id: string, wanted: number): Promise<[Stored?, Note?]> {
  const note = (await fetchNotes(id)).find((note) => note.id === wanted);
  const question = note?.question;
  if (question)
    return [
      await unwrap(() =>
        api.GET("/api/v1/banks/{id}/questions/{question}", { params: { path: { id, question } } }),
      ),
      note,
    ];
  const text = note?.source.join("\n") ?? "";
  return [
    note &&
      (note.draft ?? { ...BLANK, wordings: BLANK.wordings.map((blank) => ({ ...blank, text })) }),
    note,
  ];
}

/** With neither a position nor a note, the question is a new one. */
export function QuestionPage({
  id,
  position,
  note,
}: {
  id: string;
  position?: number;
  note?: number;
}) {
  const bank = useBank(id);
  const found = useLoad(async (): Promise<[Stored?, Note?]> => {
    if (note !== undefined) return fetchNoted(id, note);
    return position === undefined ? [BLANK] : [(await fetchQuestions(id, position, 1))[0]];
  });
  const title =
    note !== undefined
      ? t("editor-mend-title")
      : position === undefined
        ? t("editor-write")
        : t("editor-edit-question", { number: position + 1 });
  if (!bank.data || !found.data) {
    return <PendingPage title={title} error={bank.error ?? found.error} />;
  }
  const [stored, noted] = found.data;
  if (!stored || !bank.data.own) {
    return (
      <Page title={t("web-not-found")}>
        <Back href={`/editor/${id}`} label={bank.data.name} />
      </Page>
    );
  }
  return (
    <Page title={title} lead={bank.data.name} wide>
      {noted && <NoteLine note={noted} />}
      {!!noted?.source.length && (
        <ul class="editor-chips" aria-label={t("editor-as-it-stood")}>
          {noted.source.map((cell, at) => (
            <li key={at} class="user-text">
              {cell}
            </li>
          ))}
        </ul>
      )}
      <QuestionForm
        bank={bank.data}
        stored={stored}
        note={note}
        position={position}
        onAdded={bank.reload}
      />
    </Page>
  );
}

function QuestionForm(props: {
  bank: Bank;
  stored: Stored;
  position?: number;
  note?: number;
  onAdded(): void;
}) {
  const { bank, stored, position, note, onAdded } = props;
  const { id } = bank;
  const name = unsavedName(id, stored.id ?? note?.toString());
  const { value: draft, changed, change, forget } = useUnsaved(name, draftOf(stored));
  const [error, setError] = useState<string>();
  const { store, conflict, settle, forgetKey } = useSave(id, setError, note);
  const upload = useUpload(name);
  const uploading = upload.progress !== undefined;
  useEffect(() => setError(undefined), [uploading]);
  const { run } = useAction();

  const save = async (over?: Pick<Stored, "id" | "version">) => {
    if (uploading) return setError(t("editor-still-sending"));
    const body = tidied(draft);
    if (body.answer === UNCHOSEN || body.right?.length === 0)
      return setError(t("editor-choose-right"));
    setError(undefined);
    const saved = await store({ ...body, ...over });
    if (saved) announce(t("editor-saved"));
    return saved;
  };
  const keepMine = async () => {
    const { id, version } = conflict?.theirs ?? {};
    settle();
    if (await save({ id, version })) leave();
  };
  const leave = () => {
    upload.abort();
    forget();
    forgetKey();
    const place = note === undefined ? `/${(position ?? bank.questions) + 1}` : "";
    navigate(`/editor/${id}${place}`, { replace: true });
  };
  const saveAndGoOn = async (form: HTMLFormElement | null) => {
    if (!form?.reportValidity() || !(await save())) return;
    forget();
    onAdded();
    form.querySelector("textarea")?.focus();
  };

  return (
    <Form onSubmit={() => run(async () => (await save()) && leave())}>
      <Segmented
        label={t("editor-kind")}
        choices={KINDS.map((value) => ({ value, label: kindName(value) }))}
        value={draft.kind}
        onValue={(kind) => change((old) => ({ ...old, kind }))}
      />
      <Wordings draft={draft} change={change} />
      <div class="editor-columns">
        <Details bank={bank} draft={draft} change={change} />
        <Attachment bank={bank} draft={draft} change={change} upload={upload} />
      </div>
      <SaveRow changed={changed || uploading} error={error} onLeave={leave}>
        {!stored.id && note === undefined && (
          <Button onClick={({ currentTarget: { form } }) => run(() => saveAndGoOn(form))}>
            {t("editor-save-and-next")}
          </Button>
        )}
      </SaveRow>
      {conflict && (
        <Conflict onMine={() => run(keepMine)} onTheirs={leave} onClose={settle}>
          {conflict.theirs ? <Summary {...conflict.theirs} /> : t("editor-deleted")}
        </Conflict>
      )}
    </Form>
  );
}

function Summary({ wordings, answer, right }: Stored) {
  const option = (text: string, at: number) =>
    `${letter(at)}. ${text}${at === answer || right?.includes(at) ? " ✓" : ""}`;
  return (
    <>
      {wordings.map(({ lang, text, options, answers, explanation }) => (
        <div key={lang} lang={lang ?? undefined}>
          <b>{text}</b>
          <p>{(answers ?? options.map(option)).join(" · ")}</p>
          <p class="muted">{explanation}</p>
        </div>
      ))}
    </>
  );
}

interface PartProps {
  bank: Bank;
  draft: Draft;
  change: Change;
}

function Details({ bank, draft, change }: PartProps) {
  const id = useId();
  const set = (part: Partial<Draft>) => change((old) => ({ ...old, ...part }));
  return (
    <Card title={t("editor-details")}>
      <Select
        label={t("editor-tier")}
        hint={t("editor-tier-hint")}
        choices={[null, 1, 2, 3, 4, 5].map((tier) => ({
          value: tier,
          label: tier ? String(tier) : t("editor-not-set"),
        }))}
        value={draft.tier ?? null}
        onValue={(tier) => set({ tier })}
      />
      <Field
        label={t("editor-category")}
        list={`${id}-categories`}
        value={draft.category ?? ""}
        onValue={(category) => set({ category })}
      />
      <datalist id={`${id}-categories`}>
        {bank.categories.map((category) => (
          <option key={category.id} value={category.id} label={category.name} />
        ))}
      </datalist>
      <Field
        label={t("editor-set")}
        hint={t("editor-set-hint")}
        list={`${id}-sets`}
        value={draft.set ?? ""}
        onValue={(name) => set({ set: name })}
      />
      <Field
        label={t("web-night-round")}
        list={`${id}-rounds`}
        value={draft.round ?? ""}
        onValue={(round) => set({ round })}
      />
      <datalist id={`${id}-rounds`}>
        {bank.rounds.map(({ name }) => name && <option key={name} value={name} />)}
      </datalist>
      <Field
        label={t("night-points")}
        hint={t("editor-points-hint")}
        type="number"
        min={0}
        max={MOST.points}
        value={draft.points ?? ""}
        onValue={(points) => set({ points: points ? Number(points) : null })}
      />
      <Field
        label={t("editor-seconds")}
        hint={t("editor-seconds-hint")}
        type="number"
        min={1}
        max={MOST.seconds}
        value={draft.seconds || ""}
        onValue={(seconds) => set({ seconds: Number(seconds) || null })}
      />
      {(bank.has_prizes || typeof draft.prize === "string") && (
        <Field
          label={t("editor-prize-column")}
          value={draft.prize ?? ""}
          onValue={(prize) => set({ prize })}
        />
      )}
      <datalist id={`${id}-sets`}>
        {bank.sets.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </Card>
  );
}

function Attachment(props: PartProps & { upload: ReturnType<typeof useUpload> }) {
  const { bank, draft, change, upload } = props;
  const { media } = draft;
  const { progress, error, send } = upload;
  const set = (next: Draft["media"]) => change((old) => ({ ...old, media: next }));
  const attach = async (file: File) => {
    const attached = await send<Schema["Media"]>(`/api/v1/banks/${bank.id}/media`, file);
    if (!attached) return;
    set(attached);
    announce(t("editor-attached"));
  };
  return (
    <Card title={t("editor-media")}>
      <DropZone
        label={media ? t("editor-drop-other-media") : t("editor-drop-media")}
        hint="PNG, JPEG, GIF, WebP, BMP · MP3, Ogg, WAV, M4A, FLAC"
        accept="image/*,audio/*"
        progress={progress}
        error={error?.message}
        onFile={attach}
      />
      {media && (
        <>
          <Media media={{ ...media, description: media.description || null }} />
          <Field
            label={t("editor-description")}
            hint={t("editor-description-hint")}
            value={media.description ?? ""}
            onValue={(description) => set({ ...media, description })}
          />
          <Button tone="danger" onClick={() => set(null)}>
            {t("editor-remove-media")}
          </Button>
        </>
      )}
    </Card>
  );
}
