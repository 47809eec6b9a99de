import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { nameOf, useUpload } from "../../api/upload";
import type { operations } from "../../schema";
import { announce } from "../../shell/announce";
import { Atom, useAtom } from "../../shell/atom";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DropZone } from "../../ui/drop-zone";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { ReadingDialog, type Told } from "./reading";

type Query = operations["import_bank"]["parameters"]["query"];

interface Sent {
  file: File;
  query: Query;
}

/** The file that this page imported last, so that its reading can be looked at and changed. */
const latest = new Atom<(Sent & { bank: string }) | undefined>(undefined);

function openBank(bank: Schema["Bank"]): void {
  navigate(`/editor/${bank.id}`);
}

const queryOf = ({ columns, header, answers, mark }: Told): Partial<Query> => ({
  columns: columns.join(",") || undefined,
  header: header ?? undefined,
  answers: answers ?? undefined,
  mark: mark ?? undefined,
});

/** From a file to a bank, asking on the way whatever the server needs to know. */
function useImport(onBank: typeof openBank) {
  const { progress, error, send, clear } = useUpload();
  const [sent, setSent] = useState<Sent>();
  const [shown, setShown] = useState<Schema["Imported"]>();
  const submit = async (file: File, query: Query) => {
    setSent({ file, query });
    const reply = await send<Schema["Imported"]>("/api/v1/banks/import", file, query);
    const bank = reply?.bank;
    if (reply || !query.look) setShown(bank ? undefined : reply);
    if (!bank) return false;
    latest.set({ file, query, bank: bank.id });
    announce(t("editor-imported", { read: bank.questions, skipped: reply.skipped }));
    onBank(bank);
    return true;
  };
  const again = async (more: Partial<Query>) =>
    sent && submit(sent.file, { ...sent.query, ...more });
  const isTaken = error?.code === "taken";
  const dialogs = (
    <>
      {shown && (
        <ReadingDialog
          imported={shown}
          error={error?.message}
          busy={progress !== undefined}
          onTold={(told) => again({ ...queryOf(told), look: "only" })}
          onAccept={() => again({ look: undefined })}
          onClose={() => [setShown(undefined), clear()]}
        />
      )}
      {isTaken && sent && (
        <Taken name={sent.query.name} restorable onChoice={again} onClose={clear} />
      )}
    </>
  );
  return { submit, progress, error: isTaken || shown ? undefined : error?.message, dialogs };
}

export function Import({ onBank = openBank }: { onBank?: typeof openBank }) {
  const { submit, progress, error, dialogs } = useImport(onBank);
  return (
    <>
      <DropZone
        label={t("editor-drop-bank")}
        hint={t("editor-drop-bank-hint")}
        paste={{
          label: t("editor-paste"),
          example: t("editor-paste-example"),
          name: t("editor-pasted"),
        }}
        together
        progress={progress}
        error={error}
        onFile={(file) => submit(file, { name: nameOf(file), look: "if_unsure" })}
      />
      {dialogs}
    </>
  );
}

/** For a bank that has just been imported. Another reading replaces it, and it can be restored. */
export function HowItWasRead({ bank, onBank }: { bank: Schema["Bank"]; onBank: typeof openBank }) {
  const { submit, dialogs } = useImport(onBank);
  const last = useAtom(latest);
  if (last?.bank !== bank.id) return null;
  return (
    <>
      <Button
        tone="quiet"
        onClick={() =>
          submit(last.file, { ...last.query, name: bank.name, replace: true, look: "only" })
        }
      >
        {t("editor-reading-open")}
      </Button>
      {dialogs}
    </>
  );
}

/** A file's name is that of a bank or a deck that is there already. */
export function Taken(props: {
  name: string;
  restorable?: boolean;
  onChoice: (choice: { name: string; replace?: boolean }) => Promise<unknown>;
  onClose: () => void;
}) {
  const { name, onChoice, onClose } = props;
  const [other, setOther] = useState(`${name} 2`);
  return (
    <Dialog title={t("editor-taken")} onClose={onClose}>
      <p class="user-text">{t("editor-taken-advice", { name })}</p>
      <p>{props.restorable ? t("editor-restorable") : t("editor-no-undo")}</p>
      <Button tone="danger" onClick={() => onChoice({ name, replace: true })}>
        {t("editor-replace")}
      </Button>
      <Form submit={t("editor-keep-both")} onSubmit={() => onChoice({ name: other })}>
        <Field label={t("editor-other-name")} value={other} onValue={setOther} required />
      </Form>
    </Dialog>
  );
}
