import { useRef, useState } from "preact/hooks";
import type { Handling } from "./failure";

/** Work that a button starts. It runs one at a time, so that a double tap does not do it twice. */
export function useAction() {
  const isRunning = useRef(false);
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  /** A request that is made with `handling` has its failure put in `refusal`. */
  const run = async (work: (handling: Handling) => unknown) => {
    if (isRunning.current) return;
    isRunning.current = true;
    setBusy(true);
    setRefusal(undefined);
    try {
      await work({ onRefusal: ({ message }) => setRefusal(message) });
    } finally {
      isRunning.current = false;
      setBusy(false);
    }
  };
  return { run, busy, refusal, forgetRefusal: () => setRefusal(undefined) };
}
