import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { everyPage, useLoad } from "../../api/load";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Notice } from "../../ui/notice";

type Note = Pick<Schema["BankNote"], "line" | "sheet" | "skipped" | "reason">;
export type Notes = ReturnType<typeof useNotes>;

const FIRST_SHOWN = 10;

export const fetchNotes = (id: string) =>
  everyPage((query) => api.GET("/api/v1/banks/{id}/notes", { params: { path: { id }, query } }));

/** What the import of a bank skipped or doubted, and has not been mended. */
export function useNotes(bank: Schema["Bank"] | undefined) {
  const id = bank?.id ?? "";
  const { data, reload } = useLoad(async () => (bank?.own ? fetchNotes(id) : []), [bank]);
  const dismiss = async (note: number) => {
    await request(
      () => api.DELETE("/api/v1/banks/{id}/notes/{note}", { params: { path: { id, note } } }),
      { repeatable: true },
    );
    reload();
  };
  const dismissAll = async () => {
    await request(() => api.DELETE("/api/v1/banks/{id}/notes", { params: { path: { id } } }), {
      repeatable: true,
    });
    reload();
  };
  return {
    all: data ?? [],
    skipped: data?.filter((note) => note.skipped).length ?? 0,
    dismiss,
    dismissAll,
  };
}

/** What was skipped comes first. `apart` opens the form in another tab. */
export function NoteList({ bank, notes, apart }: { bank: string; notes: Notes; apart?: boolean }) {
  const [count, setCount] = useState(FIRST_SHOWN);
  const sorted = [...notes.all].sort((a, b) => Number(b.skipped) - Number(a.skipped));
  return (
    <>
      {sorted.slice(0, count).map((note) => (
        <NoteLine key={note.id} note={note} onDismiss={() => notes.dismiss(note.id)}>
          {(note.skipped || note.question) && (
            <a
              class="button"
              href={`/editor/${bank}/note/${note.id}`}
              target={apart ? "_blank" : undefined}
              aria-label={t("editor-mend-row", { place: placeOf({ ...note, skipped: false }) })}
            >
              {t("editor-mend")}
            </a>
          )}
        </NoteLine>
      ))}
      {sorted.length > count && (
        <Button onClick={() => setCount(count + 50)}>
          {t("editor-more-notes", { count: sorted.length - count })}
        </Button>
      )}
    </>
  );
}

function placeOf({ line, sheet, skipped }: Note): string {
  const place = sheet ? t("editor-sheet-row", { sheet, line }) : t("editor-row", { line });
  return skipped ? t("editor-row-skipped", { place }) : place;
}

export function NoteLine({
  note,
  ...rest
}: {
  note: Note;
  onDismiss?: () => void;
  children?: ComponentChildren;
}) {
  const place = note.line > 0 ? placeOf(note) : undefined;
  return <Notice text={note.reason} place={place} skipped={note.skipped} {...rest} />;
}
