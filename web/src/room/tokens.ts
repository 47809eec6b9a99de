import { save, saved } from "../shell/saved";

export function keepToken(kind: "seat" | "console", code: string, token: string): void {
  save(`${kind}.${code}`, token);
}

/**
 * This browser's token for a room. One that a link brings, as `#token=…`, is kept, and taken out of
 * the address bar, which may be on the TV.
 */
export function keptToken(kind: "seat" | "console", code: string): string | undefined {
  const brought = new URLSearchParams(location.hash.slice(1)).get("token");
  if (brought) {
    keepToken(kind, code, brought);
    history.replaceState(history.state, "", location.pathname);
  }
  return saved(`${kind}.${code}`) ?? undefined;
}
