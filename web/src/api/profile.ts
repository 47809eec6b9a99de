import { useEffect } from "preact/hooks";
import { Atom, useAtom } from "../shell/atom";
import { save } from "../shell/saved";
import { type Language, language, loadLanguage } from "../shell/words";
import { api, type Schema, unrecognised, unwrap } from "./client";
import { attempt, failure, request } from "./failure";

/** Who is playing, and what waits for them. */
export const home = new Atom<Schema["Home"] | undefined>(undefined);
let latest = 0;

export async function fetchHome(): Promise<void> {
  const mine = ++latest;
  const fetched = await unwrap(() => api.GET("/api/v1/home"));
  if (mine === latest) home.set(fetched);
}

// The account may have been deleted, or signed out, somewhere else.
unrecognised.listen(async () => {
  if (!home.value?.profile) return;
  await fetchHome().catch(() => {});
  if (!home.value?.profile) failure.set(unrecognised.value);
});

/** Call it after anything that changes who is signed in, or their profile. */
export const refreshHome = () => attempt(fetchHome, { repeatable: true });

/** Brought up to date when the component is first drawn. */
export function useHome(): Schema["Home"] | undefined {
  useEffect(() => void refreshHome(), []);
  return useAtom(home);
}

/** Nothing until a first game or a sign-in has made one. */
export function useProfile(): Schema["Profile"] | undefined {
  return useAtom(home)?.profile ?? undefined;
}

export async function chooseLanguage(lang: Language): Promise<void> {
  save("language", lang);
  await attempt(() => loadLanguage(lang), { repeatable: true });
  if (language.value !== lang || !home.value?.profile) return;
  await request(() => api.PATCH("/api/v1/profiles/me", { body: { lang } }), { repeatable: true });
}

/** Signs in the server's owner, if the address is the link that the server printed. */
export async function redeemOwnerLink(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get("owner");
  if (!token) return;
  history.replaceState(null, "", location.pathname + location.search);
  await request(() => api.POST("/api/v1/sessions/owner", { body: { token } }));
  await refreshHome();
}
