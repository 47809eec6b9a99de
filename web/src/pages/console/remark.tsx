import { useState } from "preact/hooks";
import { t } from "../../shell/words";
import { type Kind, WAYS } from "../../stage/kinds";
import { letter } from "../../stage/letters";
import { Button } from "../../ui/button";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Rich } from "../../ui/rich";
import { Toggles } from "../../ui/segmented";
import { Panel, useConsole } from "./context";
import { Letters } from "./letters";
import { Options } from "./question";

interface Props {
  question: number;
  text: string;
  options: string[];
  kind: Kind;
  right: number[];
  /** The right answer as text. */
  answer: string;
}

/** Gives a closed question other right answers. */
export function Remark({ question, text, options, kind, right: old, answer }: Props) {
  const { order, open } = useConsole();
  const [right, setRight] = useState(old);
  const [written, setWritten] = useState(answer);
  const way = WAYS[kind];
  const save = async () => {
    if (
      await order({
        type: "remark",
        question,
        right,
        text: way === "writing" ? written : undefined,
      })
    )
      open();
  };
  return (
    <Panel title={t("web-report-remark")}>
      <Form onSubmit={save}>
        <p class="user-text">
          <Rich text={text} />
        </p>
        {way === "writing" ? (
          <Field label={t("editor-answer")} required value={written} onValue={setWritten} />
        ) : way === "order" ? (
          <>
            <Options options={options} ordering right={right} />
            <p class="muted">{t("web-desk-in-turn")}</p>
            <Letters label={text} options={options} ordering chosen={right} onChosen={setRight} />
          </>
        ) : (
          <Toggles
            label={t("web-report-remark-which")}
            choices={options.map((text, value) => ({ value, label: `${letter(value)}: ${text}` }))}
            values={right}
            onValues={setRight}
          />
        )}
        <p class="muted">{t("web-report-remark-hint")}</p>
        <Button type="submit" tone="primary" disabled={way !== "writing" && !right.length}>
          {t("web-report-remark-yes")}
        </Button>
      </Form>
    </Panel>
  );
}
