import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

/** Runs one piece of work at a time, so that a double tap does not do it twice. */
export function useOneAtATime() {
  const busy = useRef(false);
  return async (work: () => Promise<unknown>) => {
    if (busy.current) return;
    busy.current = true;
    await work().finally(() => {
      busy.current = false;
    });
  };
}

export function Form(props: { onSubmit: () => Promise<unknown>; children: ComponentChildren }) {
  const run = useOneAtATime();
  const submit = (event: Event) => {
    event.preventDefault();
    run(props.onSubmit);
  };
  return (
    <form class="stack" onSubmit={submit}>
      {props.children}
    </form>
  );
}
