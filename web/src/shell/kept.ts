import { useEffect, useState } from "preact/hooks";
import { Atom, useAtom } from "./atom";

/** Stands in for the tab's storage when a browser refuses it, or it is full. */
const memory = new Map<string, unknown>();
const changes = new Atom(0);

export function kept<T>(name: string): T | undefined {
  try {
    if (!memory.has(name)) {
      memory.set(name, JSON.parse(sessionStorage.getItem(`hotseat.${name}`) ?? "null"));
    }
  } catch {}
  return (memory.get(name) ?? undefined) as T | undefined;
}

/** Keeps a value for as long as the tab is open. `undefined` forgets it. */
export function keep(name: string, value: unknown): void {
  memory.set(name, value);
  try {
    if (value === undefined) sessionStorage.removeItem(`hotseat.${name}`);
    else sessionStorage.setItem(`hotseat.${name}`, JSON.stringify(value));
  } catch {}
  changes.set(changes.value + 1);
}

/** What is kept under a name. The caller is redrawn when that changes. */
export function useKept<T>(name: string): T | undefined {
  useAtom(changes);
  return kept<T>(name);
}

/** A set-up's choices, which outlast a reload, and going elsewhere and back. */
export function useChoices<T extends object>(name: string, first: (last?: T) => T) {
  const [value, setValue] = useState(() => first(kept<T>(name)));
  const change = (part: Partial<T>) =>
    setValue((old) => {
      const next = { ...old, ...part };
      keep(name, next);
      return next;
    });
  return [value, change] as const;
}

/** Has the browser ask before the tab is closed. */
export function useAskBeforeClosing(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return;
    const ask = (event: Event) => event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, [wanted]);
}

/** A form's state. Changes outlast a reload or a visit elsewhere, and closing the tab asks first. */
export function useUnsaved<T>(name: string, stored: T) {
  const value = useKept<T>(name) ?? stored;
  const differs = (other: T) => JSON.stringify(other) !== JSON.stringify(stored);
  const changed = differs(value);
  useAskBeforeClosing(changed);
  const change = (edit: (old: T) => T) => {
    const next = edit(kept<T>(name) ?? stored);
    keep(name, differs(next) ? next : undefined);
  };
  return { value, changed, change, forget: () => keep(name, undefined) };
}
