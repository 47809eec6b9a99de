import { Atom } from "./atom";

/** What the browser refused to store. It lasts as long as the page. */
const unstored = new Map<string, string>();

export function saved(name: string): string | null {
  try {
    return unstored.get(name) ?? localStorage.getItem(`hotseat.${name}`);
  } catch {
    return null;
  }
}

export function save(name: string, value: string): void {
  try {
    localStorage.setItem(`hotseat.${name}`, value);
    unstored.delete(name);
  } catch {
    unstored.set(name, value);
  }
}

/** Off until it is first turned on, and then as it was left. */
export function savedSwitch(name: string): Atom<boolean> {
  const isOn = new Atom(saved(name) === "true");
  isOn.listen(() => save(name, String(isOn.value)));
  return isOn;
}
