import { Atom } from "../shell/atom";
import { path } from "../shell/router";
import { ApiError, type Call, unreachable, unwrap } from "./client";

const RETRY_MS = 3000;

/** What the banner shows. */
export const failure = new Atom<ApiError | undefined>(undefined);
const waiting = new Set<(again: boolean) => void>();

/** Takes the banner down, and has the requests behind it made again or given up. */
export function settleFailure(again: boolean): void {
  failure.set(undefined);
  for (const wake of waiting) wake(again);
}
path.listen(() => settleFailure(false));

export interface Handling {
  /** Doing it twice does no harm, so it is tried again unasked while the server is away. */
  repeatable?: boolean;
  /**
   * Shows the server's refusal somewhere better than the banner, such as beside a field. Unless the
   * work is repeatable it gets every failure: the form may have changed since, or be in a dialog
   * that covers the banner, so its own button is the way to try again.
   */
  onRefusal?: (error: ApiError) => void;
}

/**
 * Does `work`, and shows any failure in the banner. One that may pass is offered again, and the
 * promise waits for that. It gives `undefined` when the work was refused or given up.
 */
export async function attempt<T>(
  work: () => Promise<T>,
  { repeatable, onRefusal }: Handling = {},
): Promise<T | undefined> {
  if (!repeatable && !waiting.size) failure.set(undefined);
  for (;;) {
    try {
      const result = await work();
      if (!waiting.size && failure.value?.passing) failure.set(undefined);
      return result;
    } catch (thrown) {
      const error = thrown instanceof ApiError ? thrown : unreachable();
      if (!error.passing || (onRefusal && !repeatable)) {
        if (!waiting.size && failure.value?.passing) failure.set(undefined);
        if (onRefusal) onRefusal(error);
        else failure.set(error);
        return undefined;
      }
      if (failure.value?.message !== error.message) failure.set(error);
      if (!(await leaveToRetry(!!repeatable && error.code === "unreachable"))) return undefined;
    }
  }
}

function leaveToRetry(unasked: boolean): Promise<boolean> {
  return new Promise((resolve) => {
    const wake = (again: boolean) => {
      waiting.delete(wake);
      resolve(again);
    };
    waiting.add(wake);
    if (unasked) setTimeout(wake, RETRY_MS, true);
  });
}

/** `attempt` for one call of the API. A reply without a body gives `null`. */
export function request<T>(call: Call<T>, handling?: Handling) {
  return attempt(async () => (await unwrap(call)) ?? null, handling);
}

/** A browser remembers a failed import, and an upgrade renames the files, so a second try is a reload. */
export function attemptImport<T>(load: () => Promise<T>) {
  let failed = false;
  return attempt(() => {
    if (failed) location.reload();
    failed = true;
    return load();
  });
}
