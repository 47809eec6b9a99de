import up from "@phosphor-icons/core/bold/arrow-up-bold.svg";
import translate from "@phosphor-icons/core/bold/translate-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import { announce } from "../../shell/announce";
import { isRich } from "../../shell/rich";
import { toggled } from "../../shell/toggled";
import { LANGUAGES, type Language, t } from "../../shell/words";
import { isWritten, type Kind } from "../../stage/kinds";
import { letter } from "../../stage/letters";
import { Button, IconButton } from "../../ui/button";
import { Field, Labelled, Select } from "../../ui/field";
import { Notice } from "../../ui/notice";
import { Rich } from "../../ui/rich";
import {
  type Change,
  type Draft,
  FEWEST_OPTIONS,
  MOST_OPTIONS,
  optionIndexes,
  type Wording,
  withOptions,
  withTranslation,
  withWording,
} from "./draft";
import { AddLine, focusLast } from "./parts";

interface Props {
  draft: Draft;
  change: Change;
}

/** The wording at `at`. The first is the original, which decides the options for all. */
type OneProps = Props & { wording: Wording; at: number };

const CODES = Object.keys(LANGUAGES) as Language[];
const unused = (draft: Draft) =>
  CODES.filter((code) => draft.wordings.every(({ lang }) => lang !== code));

/** A question's languages, side by side where there is room. */
export function Wordings({ draft, change }: Props) {
  const add = (button: Element, code: Language) => {
    focusLast(button, "form", "textarea[required]");
    change((old) => withTranslation(old, code));
  };
  return (
    <>
      <div class="editor-columns">
        {draft.wordings.map((wording, at) => (
          <Column key={at} draft={draft} change={change} wording={wording} at={at} />
        ))}
      </div>
      <div class="row">
        {unused(draft).map((code) => (
          <Button key={code} icon={translate} onClick={(event) => add(event.currentTarget, code)}>
            {t("editor-translate", { language: LANGUAGES[code] })}
          </Button>
        ))}
      </div>
    </>
  );
}

function Column(props: OneProps) {
  const { draft, change, wording, at } = props;
  const { lang = null } = wording;
  const set = (part: Partial<Wording>) => change((old) => withWording(old, at, part));
  const remove = (button: Element) => {
    focusLast(button, "form", "textarea[required]");
    change((old) => ({ ...old, wordings: old.wordings.filter((_, index) => index !== at) }));
  };
  const name = at && lang ? LANGUAGES[lang] : t("editor-original");
  const free = CODES.filter((code) => code === lang || unused(draft).includes(code));
  const area = (label: string, part: "text" | "explanation") => (
    <Labelled label={label}>
      {(ties) => (
        <textarea
          {...ties}
          rows={2}
          lang={lang ?? undefined}
          required={part === "text"}
          placeholder={at ? (draft.wordings[0]?.[part] ?? "") : ""}
          value={wording[part] ?? ""}
          onInput={(event) => set({ [part]: event.currentTarget.value })}
        />
      )}
    </Labelled>
  );
  return (
    <section class="card editor-wording" aria-label={name}>
      <div class="list-entry">
        <h2>{name}</h2>
        {at ? (
          <Button tone="quiet" icon={cross} onClick={(event) => remove(event.currentTarget)}>
            {t("editor-remove-translation")}
          </Button>
        ) : (
          <Select
            label={t("editor-written-in")}
            choices={[
              { value: null, label: t("editor-not-set") },
              ...free.map((code) => ({ value: code, label: LANGUAGES[code] })),
            ]}
            value={lang}
            onValue={(code) => set({ lang: code })}
          />
        )}
      </div>
      {area(t("editor-question"), "text")}
      {isWritten(draft.kind) ? <Answers {...props} /> : <Options {...props} />}
      {area(t("editor-explanation"), "explanation")}
      <Drawn wording={wording} />
    </section>
  );
}

/** How its maths, readings and code will look, if it has any. */
function Drawn({ wording: { text, options, explanation } }: { wording: Wording }) {
  const texts = [text, ...options, explanation ?? ""].filter(isRich);
  if (!texts.length) return null;
  return (
    <div class="user-text editor-drawn">
      <p class="muted">{t("editor-drawn")}</p>
      {texts.map((one, at) => (
        <p key={at}>
          <Rich text={one} />
        </p>
      ))}
    </div>
  );
}

/** A written question's answer, and what else is accepted. */
function Answers({ draft, change, wording, at }: OneProps) {
  const [answer = "", ...others] = wording.answers ?? [];
  const set = (answers: string[]) => change((old) => withWording(old, at, { answers }));
  const lang = wording.lang ?? undefined;
  return (
    <div class="stack">
      <Field
        label={t("editor-answer")}
        hint={!at && draft.kind === "typed" ? t("editor-answer-hint") : undefined}
        lang={lang}
        required={!at}
        placeholder={at ? draft.wordings[0]?.answers?.[0] : ""}
        value={answer}
        onValue={(text) => set([text, ...others])}
      />
      {draft.kind === "typed" && (
        <Labelled label={t("editor-also-accept")} hint={t("web-desk-one-a-line")}>
          {(ties) => (
            <textarea
              {...ties}
              rows={2}
              lang={lang}
              value={others.join("\n")}
              onInput={(event) => set([answer, ...event.currentTarget.value.split("\n")])}
            />
          )}
        </Labelled>
      )}
      {draft.kind === "number" && !at && (
        <Field
          label={t("editor-tolerance")}
          hint={t("editor-tolerance-hint")}
          value={draft.tolerance ?? ""}
          onValue={(tolerance) => change((old) => ({ ...old, tolerance }))}
        />
      )}
    </div>
  );
}

function Options({ draft, change, wording, at }: OneProps) {
  const indexes = optionIndexes(draft);
  const { kind } = draft;
  const [ordered, several] = [kind === "order", kind === "several"];
  const arrange = (order: number[]) => change((old) => withOptions(old, order));
  const raise = (index: number) => {
    arrange(indexes.with(index, index - 1).with(index - 1, index));
    announce(t("editor-moved", { number: index }));
  };
  const type = (index: number, text: string) =>
    change((old) => withWording(old, at, { options: wording.options.with(index, text) }));
  const legends: Partial<Record<Kind, string>> = {
    order: t("editor-items"),
    several: t("editor-options-several"),
    poll: t("editor-options-poll"),
  };
  const filled = wording.options.map((option) => option.trim());
  const repeated = filled.find((option, index) => option && filled.indexOf(option) < index);
  const legend = legends[kind] ?? t("editor-options");
  return (
    <fieldset class="field list">
      <legend>{at ? t("editor-options-translated") : legend}</legend>
      {wording.options.map((text, index) => {
        const option = ordered ? String(index + 1) : letter(index);
        return (
          <div key={index} class="editor-line">
            {at || ordered || kind === "poll" ? (
              <b class="editor-mark">{option}</b>
            ) : (
              <label class="editor-mark">
                <input
                  type={several ? "checkbox" : "radio"}
                  name="answer"
                  aria-label={t("editor-option-is-right", { option })}
                  checked={several ? draft.right.includes(index) : index === draft.answer}
                  onChange={() =>
                    change((old) =>
                      several
                        ? { ...old, right: toggled(old.right, index) }
                        : { ...old, answer: index },
                    )
                  }
                />
                <b>{option}</b>
              </label>
            )}
            <input
              aria-label={t("editor-option", { option })}
              lang={wording.lang ?? undefined}
              placeholder={at ? draft.wordings[0]?.options[index] : ""}
              value={text}
              onInput={(event) => type(index, event.currentTarget.value)}
            />
            {!at && ordered && (
              <IconButton
                icon={up}
                label={t("editor-option-up", { option })}
                disabled={!index}
                onClick={() => raise(index)}
              />
            )}
            {!at && (
              <IconButton
                icon={cross}
                label={t("editor-option-remove", { option })}
                disabled={indexes.length <= FEWEST_OPTIONS}
                onClick={() => arrange(indexes.filter((other) => other !== index))}
              />
            )}
          </div>
        );
      })}
      <div role="status">
        {repeated && <Notice text={t("editor-repeated", { option: repeated })} />}
      </div>
      {!at && indexes.length < MOST_OPTIONS && (
        <AddLine
          label={t("editor-option-add")}
          onAdd={() => arrange([...indexes, indexes.length])}
        />
      )}
    </fieldset>
  );
}
