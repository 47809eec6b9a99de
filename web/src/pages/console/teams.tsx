import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Labelled } from "../../ui/field";
import { Form } from "../../ui/form";
import { Segmented } from "../../ui/segmented";
import { Panel, useConsole } from "./context";

const lines = (text: string) => text.split("\n").flatMap((line) => line.trim() || []);

function Names(props: { label: string; text: string; onText: (text: string) => void }) {
  return (
    <Labelled label={props.label} hint={t("web-desk-one-a-line")}>
      {(ties) => (
        <textarea
          {...ties}
          rows={5}
          required
          autofocus
          value={props.text}
          onInput={(event) => props.onText(event.currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

export function Teams() {
  const { room, order, open } = useConsole();
  const [teaming, setTeaming] = useState(room.teaming);
  const [text, setText] = useState(room.teams.join("\n") || t("web-desk-team-examples"));
  const save = async () => {
    const teams = teaming === "average" ? lines(text) : [];
    if (await order({ type: "teams", teaming, teams })) open();
  };
  const hints = {
    alone: t("web-desk-alone-hint"),
    shared: t("web-desk-shared-hint"),
    average: t("web-desk-average-hint"),
  };
  return (
    <Panel title={t("web-desk-teams")}>
      <Form onSubmit={save}>
        <Segmented<Schema["Teaming"]>
          label={t("web-desk-teaming")}
          choices={[
            { value: "alone", label: t("web-desk-alone") },
            { value: "shared", label: t("web-desk-shared") },
            { value: "average", label: t("web-desk-average") },
          ]}
          value={teaming}
          onValue={setTeaming}
        />
        <p class="muted">{hints[teaming]}</p>
        {teaming === "average" && (
          <Names label={t("web-desk-team-names")} text={text} onText={setText} />
        )}
        <Button type="submit" tone="primary">
          {t("editor-save")}
        </Button>
      </Form>
    </Panel>
  );
}

/** A class list can be pasted in. After a refusal, the names from that one on are left. */
export function AddPlayers() {
  const { order, open } = useConsole();
  const [text, setText] = useState("");
  const add = async () => {
    const names = lines(text);
    for (const [at, name] of names.entries()) {
      if (!(await order({ type: "add", name }))) return setText(names.slice(at).join("\n"));
    }
    open();
  };
  return (
    <Panel title={t("web-desk-add")}>
      <Form onSubmit={add}>
        <Names label={t("web-desk-add-names")} text={text} onText={setText} />
        <p class="muted">{t("web-desk-add-hint")}</p>
        <Button type="submit" tone="primary">
          {t("web-desk-add-yes")}
        </Button>
      </Form>
    </Panel>
  );
}
