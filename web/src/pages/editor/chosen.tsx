import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { announce } from "../../shell/announce";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Delete } from "../../ui/delete";
import { MoveTo } from "./question-row";

interface Props {
  bank: Schema["Bank"];
  /** Their ids. */
  questions: string[];
  onAll: () => void;
  onNone: () => void;
  /** With where they went, unless they were deleted. */
  onDone: (position?: number) => void;
}

/** What can be done to the questions that are ticked. */
export function Chosen({ bank, questions, onAll, onNone, onDone }: Props) {
  const [moving, setMoving] = useState(false);
  const params = { path: { id: bank.id } };
  const count = questions.length;
  const move = async (position: number) => {
    const call = () =>
      api.POST("/api/v1/banks/{id}/moves", { params, body: { questions, position } });
    if ((await request(call, { repeatable: true })) === undefined) return;
    announce(t("editor-moved", { number: position + 1 }));
    onDone(position);
  };
  if (!count) return null;
  return (
    <div class="card row editor-chosen">
      <strong role="status">{t("editor-chosen", { count })}</strong>
      <Button tone="quiet" onClick={onAll}>
        {t("editor-choose-all")}
      </Button>
      <Button tone="quiet" onClick={onNone}>
        {t("editor-choose-none")}
      </Button>
      <Button onClick={() => setMoving(true)}>{t("editor-move-chosen")}</Button>
      <Delete
        label={t("editor-delete-chosen")}
        warning={t("editor-question-count", { count })}
        restorable
        call={() => api.POST("/api/v1/banks/{id}/deletions", { params, body: { questions } })}
        onDeleted={onDone}
      />
      {moving && (
        <MoveTo
          title={t("editor-move-chosen")}
          count={bank.questions - count + 1}
          onMove={move}
          onClose={() => setMoving(false)}
        />
      )}
    </div>
  );
}
