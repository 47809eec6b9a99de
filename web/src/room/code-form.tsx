import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/failure";
import { navigate } from "../shell/router";
import { t } from "../shell/words";
import { Button } from "../ui/button";
import { Field } from "../ui/field";
import { isHomeworkCode, readCode } from "./code";
import { findRoom } from "./find";
import { Outside } from "./outside";

interface Props {
  /** The page that the code opens. */
  page: "join" | "stage";
  title: string;
  /** A code that came in the address, and led nowhere. */
  refused?: { code: string; message: string };
  children?: ComponentChildren;
}

export function CodeForm({ page, title, refused, children }: Props) {
  const [typed, setTyped] = useState(refused?.code ?? "");
  const [error, setError] = useState(refused?.message);
  const submit = async (event: Event) => {
    event.preventDefault();
    const code = readCode(typed);
    if (!code) return setError(t("web-room-code-hint"));
    if (page === "join" && isHomeworkCode(code)) return navigate(`/work/${code}`);
    const room = await request(findRoom(code), {
      repeatable: true,
      onRefusal: ({ message }) => setError(message),
    });
    if (!room) return;
    // The same code may have been refused only for the while.
    if (room.code === refused?.code) location.reload();
    else navigate(`/${page}/${room.code}`);
  };
  return (
    <Outside title={title}>
      <form class="stack" onSubmit={submit}>
        <Field
          class="outside-code"
          label={t("web-room-code")}
          hint={error ? undefined : t("web-room-code-hint")}
          error={error}
          value={typed}
          onValue={(value) => {
            setTyped(value);
            setError(undefined);
          }}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterKeyHint="go"
        />
        <Button type="submit" tone="primary" big>
          {t("key-continue")}
        </Button>
      </form>
      {children}
    </Outside>
  );
}
