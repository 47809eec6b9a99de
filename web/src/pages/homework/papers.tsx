import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { announce } from "../../shell/announce";
import { useChoices } from "../../shell/kept";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { Dialog } from "../../ui/dialog";
import { Labelled } from "../../ui/field";
import { Form } from "../../ui/form";

/** Answers from paper or from messages. They are shown marked before they are stored. */
export function Papers({
  of: { listing, questions, terms },
  onClose,
}: {
  of: Schema["Homework"];
  onClose: () => void;
}) {
  const [{ text }, change] = useChoices(
    `papers.${listing.id}`,
    (last?: { text: string }) => last ?? { text: "" },
  );
  const [lines, setLines] = useState<Schema["PaperLine"][]>();
  const good = lines?.filter(({ problem }) => !problem).length ?? 0;
  const send = async (handling: Handling) => {
    const call = { params: { path: { id: listing.id } }, body: { text, save: good > 0 } };
    const read = await request(() => api.POST("/api/v1/homework/{id}/papers", call), handling);
    if (!read) return;
    if (!good) return setLines(read);
    // What could not be read stays, to be put right.
    const left = read.filter(({ problem }) => problem);
    announce(t("web-papers-saved", { count: good }));
    change({ text: left.map((line) => line.text).join("\n") });
    if (left.length) setLines(left);
    else onClose();
  };
  const key = questions.map(
    ({ right, answer }, index) => `${index + 1} ${right.map(letter).join("") || answer || "–"}`,
  );
  const said = ({ name, mark, earlier_mark: earlier }: Schema["PaperLine"]) =>
    `${name}: ${mark} / ${terms.out_of} ${typeof earlier === "number" ? t("web-papers-replaces", { mark: earlier }) : ""}`;
  return (
    <Dialog title={t("web-papers")} onClose={onClose}>
      <p class="muted user-text">{t("web-papers-key", { key: key.join(" · ") })}</p>
      <Form
        submit={good ? t("web-papers-save", { count: good }) : t("editor-paste-read")}
        onSubmit={send}
      >
        <Labelled label={t("web-papers-lines")} hint={t("web-papers-hint")}>
          {(ties) => (
            <textarea
              {...ties}
              rows={7}
              required
              value={text}
              onInput={(event) => [
                change({ text: event.currentTarget.value }),
                setLines(undefined),
              ]}
            />
          )}
        </Labelled>
        <div role="status">
          {lines?.map((line, at) => (
            <p key={at} class={line.problem ? "field-error user-text" : "user-text"}>
              {line.problem ? `${line.text}: ${line.problem}` : said(line)}
            </p>
          ))}
        </div>
      </Form>
    </Dialog>
  );
}
