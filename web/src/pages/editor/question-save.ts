import { useState } from "preact/hooks";
import { type ApiError, api } from "../../api/client";
import { request } from "../../api/failure";
import { keep, kept } from "../../shell/kept";
import { newToken } from "../../shell/token";
import type { Stored } from "./draft";

/** Stores a bank's question. A `conflict` holds what is there instead, or nothing if it is gone. */
export function useSave(id: string, onError: (message: string) => void, note?: number) {
  const [conflict, setConflict] = useState<{ theirs?: Stored }>();
  const keyName = `question-key.${id}.${note ?? ""}`;
  const forgetKey = () => keep(keyName, undefined);

  const add = async (body: Stored) => {
    // The same key again makes no second question, when the reply to the first was lost.
    const key = kept<string>(keyName) ?? newToken();
    keep(keyName, key);
    const params = { path: { id }, query: { key, note } };
    const saved = await request(() => api.POST("/api/v1/banks/{id}/questions", { params, body }), {
      onRefusal: ({ message }) => onError(message),
    });
    if (saved) forgetKey();
    return saved;
  };

  const rewrite = async (question: string, body: Stored) => {
    const params = { path: { id, question } };
    const onRefusal = async ({ code, message }: ApiError) => {
      if (code === "not_found") return setConflict({});
      if (code !== "stale") return onError(message);
      const fetch = () => api.GET("/api/v1/banks/{id}/questions/{question}", { params });
      const theirs = await request(fetch, { onRefusal: () => onError(message) });
      if (theirs) setConflict({ theirs });
    };
    const put = () => api.PUT("/api/v1/banks/{id}/questions/{question}", { params, body });
    return request(put, { onRefusal });
  };

  const store = (body: Stored) => (body.id ? rewrite(body.id, body) : add(body));
  return { store, conflict, settle: () => setConflict(undefined), forgetKey };
}
