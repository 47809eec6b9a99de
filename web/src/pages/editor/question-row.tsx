import down from "@phosphor-icons/core/bold/arrow-down-bold.svg";
import up from "@phosphor-icons/core/bold/arrow-up-bold.svg";
import check from "@phosphor-icons/core/bold/check-bold.svg";
import numbers from "@phosphor-icons/core/bold/list-numbers-bold.svg";
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { kept } from "../../shell/kept";
import { LANGUAGES, language, t } from "../../shell/words";
import { kindName } from "../../stage/kinds";
import { letter } from "../../stage/letters";
import { Media } from "../../stage/media";
import { IconButton } from "../../ui/button";
import { Delete } from "../../ui/delete";
import { Dialog } from "../../ui/dialog";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Icon } from "../../ui/icon";
import { Rich } from "../../ui/rich";
import { type Stored, unsavedName } from "./draft";

interface Props {
  bank: Schema["Bank"];
  question: Stored;
  position: number;
  onMove: (to: number) => void;
  onDeleted: () => void;
  chosen: boolean;
  onChosen: () => void;
  children: ComponentChildren;
}

function tags(bank: Schema["Bank"], question: Stored) {
  const { id, kind, tier, category, set, wordings, round, points, tolerance, seconds, prize } =
    question;
  return [
    kind && kind !== "choice" && kindName(kind),
    tolerance && `± ${tolerance}`,
    round,
    typeof points === "number" && t("web-room-points", { count: points }),
    prize,
    seconds && t("stage-clock", { seconds }),
    tier && t("editor-tier-tag", { tier }),
    bank.categories.find((known) => known.id === category)?.name ?? category,
    set && t("editor-set-tag", { set }),
    wordings.length > 1 &&
      wordings.map(({ lang }) => (lang ? LANGUAGES[lang] : t("editor-original"))).join(" / "),
    kept(unsavedName(bank.id, id)) !== undefined && t("editor-unsaved"),
  ].filter(Boolean);
}

const wordingOf = ({ wordings }: Stored) =>
  wordings.find(({ lang }) => lang === language.value) ?? wordings[0];

/** A question with its right answer marked. */
export function AsAsked({ question, number }: { question: Stored; number: number }) {
  const { answer, right, kind, media } = question;
  const isRight = (option: number) => option === answer || !!right?.includes(option);
  const wording = wordingOf(question);
  if (!wording) return null;
  const lang = wording.lang ?? undefined;
  return (
    <>
      <h3 class="user-text" lang={lang}>
        <span class="editor-number">{number}</span> <Rich text={wording.text} />
      </h3>
      {media && <Media media={media} />}
      <ul class="editor-options">
        {wording.answers?.map((text) => (
          <li key={text} data-right>
            <Icon shape={check} />
            <span class="user-text" lang={lang}>
              {text}
            </span>
          </li>
        ))}
        {wording.options.map((option, index) => (
          <li key={index} data-right={isRight(index) || undefined}>
            <b>{kind === "order" ? index + 1 : letter(index)}</b>
            <span class="user-text" lang={lang}>
              <Rich text={option} />
            </span>
            {isRight(index) && <Icon shape={check} />}
            {isRight(index) && <span class="unseen">{t("web-option-right")}</span>}
          </li>
        ))}
      </ul>
      {wording.explanation && (
        <p class="muted user-text" lang={lang}>
          <Rich text={wording.explanation} />
        </p>
      )}
    </>
  );
}

export function QuestionRow({
  bank,
  question,
  position,
  onMove,
  onDeleted,
  chosen,
  onChosen,
  children,
}: Props) {
  const [moving, setMoving] = useState(false);
  const number = position + 1;
  const params = { path: { id: bank.id, question: question.id ?? "" } };
  // Not `disabled`, which would drop the focus when a question reaches an end.
  const step = (to: number) =>
    to < 0 || to >= bank.questions ? { "aria-disabled": true } : { onClick: () => onMove(to) };
  return (
    <article class="card editor-question">
      <AsAsked question={question} number={number} />
      {children}
      <div class="editor-question-foot">
        <label class="editor-choose">
          <input
            type="checkbox"
            aria-label={t("editor-choose", { number })}
            checked={chosen}
            onChange={onChosen}
          />
        </label>
        <p class="muted user-text">{tags(bank, question).join(" · ")}</p>
        <a
          class="button"
          href={`/editor/${bank.id}/${number}/edit`}
          aria-label={t("editor-edit-question", { number })}
        >
          {t("editor-edit")}
        </a>
        <IconButton icon={up} label={t("editor-up", { number })} {...step(position - 1)} />
        <IconButton icon={down} label={t("editor-down", { number })} {...step(position + 1)} />
        <IconButton
          icon={numbers}
          label={t("editor-move-question", { number })}
          onClick={() => setMoving(true)}
        />
        <Delete
          label={t("editor-delete-question", { number })}
          warning={wordingOf(question)?.text ?? ""}
          restorable
          call={() => api.DELETE("/api/v1/banks/{id}/questions/{question}", { params })}
          onDeleted={onDeleted}
        />
      </div>
      {moving && (
        <MoveTo
          title={t("editor-move-question", { number })}
          count={bank.questions}
          onMove={onMove}
          onClose={() => setMoving(false)}
        />
      )}
    </article>
  );
}

export function MoveTo(
  props: Pick<Props, "onMove"> & { title: string; count: number; onClose(): void },
) {
  const { title, count, onMove, onClose } = props;
  const [to, setTo] = useState("");
  const submit = async () => {
    onClose();
    onMove(Number(to) - 1);
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <Form submit={t("editor-move")} onSubmit={submit}>
        <Field
          label={t("editor-new-position", { count })}
          type="number"
          min={1}
          max={count}
          required
          autofocus
          value={to}
          onValue={setTo}
        />
      </Form>
    </Dialog>
  );
}
