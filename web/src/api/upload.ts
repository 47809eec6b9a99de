import { useEffect, useState } from "preact/hooks";
import { Atom, useAtom } from "../shell/atom";
import { useAskBeforeClosing } from "../shell/kept";
import { language } from "../shell/words";
import { type ApiError, failureIn } from "./client";

const LONGEST_NAME = 40;

/** A name for what a file holds. */
export function nameOf(file: File): string {
  return [...file.name.replace(/(?<=.)\.[^.]*$/, "")].slice(0, LONGEST_NAME).join("").trim();
}

interface Sending {
  request?: XMLHttpRequest;
  progress?: number;
  error?: ApiError;
}

const named = new Map<string, Atom<Sending>>();

/**
 * Sends files, by XMLHttpRequest since `fetch` cannot tell how far it has come. An upload with a `name`
 * goes on when its page is left, and is found again by that name.
 */
export function useUpload(name?: string) {
  const [state] = useState(() => named.get(name ?? "") ?? new Atom<Sending>({}));
  const { progress, error } = useAtom(state);
  const abort = () => state.value.request?.abort();
  useAskBeforeClosing(progress !== undefined);
  useEffect(() => {
    if (!name) return abort;
    named.set(name, state);
    return undefined;
  }, []);

  /** Gives nothing when the file was refused, and then `error` says why. */
  const send = <T>(to: string, file: File, query = {}) =>
    new Promise<T | undefined>((resolve) => {
      const request = new XMLHttpRequest();
      const given = Object.entries(query).filter(([, value]) => value !== undefined);
      request.open("POST", `${to}?${new URLSearchParams(given as string[][])}`);
      request.setRequestHeader("Content-Type", "application/octet-stream");
      request.setRequestHeader("Accept-Language", language.value);
      request.responseType = "json";
      request.upload.onprogress = ({ loaded, total }) =>
        state.set({ request, progress: total ? loaded / total : 1 });
      const end = (error?: ApiError, reply?: T) => {
        state.set({ error });
        resolve(reply);
      };
      request.onabort = () => end();
      request.onerror = () => end(failureIn(undefined));
      request.onload = () =>
        request.status < 300 ? end(undefined, request.response) : end(failureIn(request.response));
      state.set({ request, progress: 0 });
      request.send(file);
    });
  return {
    progress,
    error,
    lastError: () => state.value.error,
    send,
    abort,
    clear: () => state.set({}),
  };
}
