import { useEffect, useState } from "preact/hooks";
import { language } from "../shell/words";
import { type ApiError, type Call, unreachable, unwrap } from "./client";
import { attempt } from "./failure";

interface Loaded<T> {
  /** It stays while a newer one is fetched. */
  data?: T;
  /** For `Pending` to show in place of the data. */
  error?: ApiError;
  reload: () => void;
}

interface Options<T> {
  /** For what others are changing: while this holds, it is fetched again every few seconds. */
  refreshWhile?: (data: T) => boolean;
}

const REFRESH_MS = 3000;

/** Fetches something now, and again when `inputs` or the language change. */
export function useLoad<T>(
  work: () => Promise<T>,
  inputs: unknown[] = [],
  { refreshWhile }: Options<T> = {},
): Loaded<T> {
  const [state, setState] = useState<Omit<Loaded<T>, "reload">>({});
  const [reloads, setReloads] = useState(0);
  const reload = () => setReloads((count) => count + 1);
  useEffect(() => {
    let wanted = true;
    let error = unreachable();
    const onRefusal = (refusal: ApiError) => {
      error = refusal;
    };
    attempt(work, { repeatable: true, onRefusal }).then((data) => {
      if (wanted) setState(data === undefined ? { error } : { data });
    });
    return () => {
      wanted = false;
    };
  }, [...inputs, reloads, language.value]);

  // The wait begins when a load has ended, so that slow or failing ones never overlap.
  const isChanging = state.data !== undefined && !!refreshWhile?.(state.data);
  useEffect(() => {
    if (!isChanging) return;
    const timer = setInterval(() => {
      if (document.hidden) return;
      clearInterval(timer);
      reload();
    }, REFRESH_MS);
    return () => clearInterval(timer);
  }, [state, isChanging]);
  return { ...state, reload };
}

/** `useLoad` for one call of the API. */
export function useGet<T>(call: Call<T>, inputs?: unknown[], options?: Options<T>): Loaded<T> {
  return useLoad(() => unwrap(call), inputs, options);
}

/** The whole of a paged list. */
export async function everyPage<T>(
  call: (query: { after?: string; limit: number }) => ReturnType<Call<Paged<T>>>,
): Promise<T[]> {
  const items: T[] = [];
  let after: string | undefined;
  do {
    const page = await unwrap(() => call({ after, limit: 200 }));
    items.push(...page.items);
    after = page.next ?? undefined;
  } while (after);
  return items;
}

export interface Paged<T> {
  items: T[];
  next: string | null;
}
