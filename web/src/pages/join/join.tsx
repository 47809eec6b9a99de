import { useEffect, useState } from "preact/hooks";
import { isHomeworkCode, readCode } from "../../room/code";
import { CodeForm } from "../../room/code-form";
import { keepToken, keptToken } from "../../room/tokens";
import { navigate, type PageProps } from "../../shell/router";
import { saved } from "../../shell/saved";
import { newToken } from "../../shell/token";
import { t } from "../../shell/words";
import { LinkButton } from "../../ui/button";
import { NameForm } from "./name-form";
import { type JoinAttempt, Seat } from "./seat";

export default function Join({ id }: PageProps) {
  const code = readCode(id ?? "");
  const isHomework = isHomeworkCode(code);
  useEffect(() => {
    if (isHomework) navigate(`/work/${code}`, { replace: true });
  }, [code]);
  if (isHomework) return null;
  if (code) return <Room key={code} code={code} />;
  const last = saved("room");
  return (
    <CodeForm page="join" title={t("web-room-join")}>
      {last && (
        <LinkButton href={`/join/${last}`}>{t("web-room-back-to", { code: last })}</LinkButton>
      )}
    </CodeForm>
  );
}

function Room({ code }: { code: string }) {
  const known = (): JoinAttempt | undefined => {
    const token = keptToken("seat", code);
    return token ? { token, count: 0 } : undefined;
  };
  const [joining, setJoining] = useState(known);
  const [left, setLeft] = useState(false);
  // The host's link for a lost seat differs from this page's address only after the `#`.
  useEffect(() => {
    const reseat = () => location.hash.includes("token=") && setJoining(known());
    addEventListener("hashchange", reseat);
    return () => removeEventListener("hashchange", reseat);
  }, []);

  const enter = (name?: string, returning?: boolean) => {
    // Another tab may have taken a seat since this one was opened.
    const token = joining?.token ?? (left ? undefined : keptToken("seat", code)) ?? newToken();
    // Kept first, so that a reload while the server is seating us finds that same seat.
    keepToken("seat", code, token);
    setJoining({ token, name, returning, count: (joining?.count ?? 0) + 1 });
  };
  if (!joining) return <NameForm code={code} onName={enter} />;
  return (
    <Seat
      key={joining.count}
      code={code}
      joining={joining}
      onJoin={enter}
      onLeave={() => {
        setLeft(true);
        setJoining(undefined);
      }}
    />
  );
}
