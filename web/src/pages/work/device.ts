// The names that this browser has taken in one homework. Brothers and sisters may share it.

import { save, saved } from "../../shell/saved";
import { newToken } from "../../shell/token";

interface TakenNames {
  /** Whose work is open. */
  present?: string;
  /** Each name with its token. */
  tokens: [string, string][];
}

export function held(code: string): TakenNames {
  const stored: TakenNames | null = JSON.parse(saved(`work.${code}`) ?? "null");
  return stored ?? { tokens: [] };
}

function hold(code: string, next: TakenNames): void {
  save(`work.${code}`, JSON.stringify(next));
}

/** It is kept before it is sent, so that a lost reply loses no name. */
export function tokenFor(code: string, name: string): string {
  const { present, tokens } = held(code);
  const token = new Map(tokens).get(name) ?? newToken();
  hold(code, { present, tokens: [...new Map(tokens).set(name, token)] });
  return token;
}

export const setPresent = (code: string, present?: string) =>
  hold(code, { ...held(code), present });

export function forget(code: string, token: string): void {
  hold(code, { tokens: held(code).tokens.filter(([, other]) => other !== token) });
}
