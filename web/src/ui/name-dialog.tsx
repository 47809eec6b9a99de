import { useState } from "preact/hooks";
import type { Handling } from "../api/failure";
import { t } from "../shell/words";
import { Dialog } from "./dialog";
import { Field } from "./field";
import { Form } from "./form";

/** Asks for a name, and shows beside it why the server would not take it. */
export function NameDialog(props: {
  title: string;
  name?: string;
  yes: string;
  /** One that does not come through `handling`. */
  error?: string;
  onName: (name: string, handling: Handling) => Promise<unknown>;
  onClose: () => void;
}) {
  const [name, setName] = useState(props.name ?? "");
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <Form submit={props.yes} onSubmit={(handling) => props.onName(name, handling)}>
        {(refusal) => (
          <Field
            label={t("editor-name")}
            value={name}
            onValue={setName}
            error={refusal ?? props.error}
            autofocus
          />
        )}
      </Form>
    </Dialog>
  );
}
