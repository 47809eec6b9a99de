import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAction } from "../api/action";
import type { Handling } from "../api/failure";
import { Button } from "./button";
import { Refusal } from "./refusal";

interface Props {
  /** Resolves to whether it worked, where `done` is given. */
  onSubmit: (handling: Handling) => Promise<unknown>;
  /** The words of its button. Without them, the children bring their own. */
  submit?: string;
  /** Shown beside the button once it has worked. Such a form is one of several on its page. */
  done?: string;
  /** As a function, it is given the refusal to show beside a field. */
  children: ComponentChildren | ((refusal?: string) => ComponentChildren);
}

/** Fields, and the server's answer to them. */
export function Form({ onSubmit, submit, done, children }: Props) {
  const { run, busy, refusal } = useAction();
  const [isDone, setDone] = useState(false);
  const send = (event: Event) => {
    event.preventDefault();
    setDone(false);
    run(async (handling) => setDone(!!(await onSubmit(handling))));
  };
  const button = submit && (
    <Button type="submit" tone={done ? "plain" : "primary"} aria-busy={busy}>
      {submit}
    </Button>
  );
  return (
    <form class="stack" onSubmit={send} onInput={() => setDone(false)}>
      {typeof children === "function" ? (
        children(refusal)
      ) : (
        <>
          {children}
          <Refusal message={refusal} />
        </>
      )}
      {done ? (
        <div class="row">
          {button}
          <span role="status">{isDone && done}</span>
        </div>
      ) : (
        button
      )}
    </form>
  );
}
