import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../../api/failure";
import { askForPass, type Pass } from "../../api/pass";
import { useAwake } from "../../room/awake";
import { readCode } from "../../room/code";
import type { Request } from "../../room/link";
import { shownIn } from "../../room/shown";
import { keepToken, keptToken } from "../../room/tokens";
import { useLink } from "../../room/use-link";
import { useLook } from "../../shell/look";
import type { PageProps } from "../../shell/router";
import { t } from "../../shell/words";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { useCamera } from "./camera";
import { type Console, ConsoleContext } from "./context";
import { Live } from "./live";
import { NextGame } from "./next-game";
import { usePace } from "./pace";
import { Recap } from "./recap";
import { Report } from "./report";
import { OneScreen } from "./screen";
import { Sheet } from "./sheet";
import "./console.css";

const PARTS = new Map([
  ["screen", OneScreen],
  ["next", NextGame],
  ["recap", Recap],
  ["report", Report],
  ["sheet", Sheet],
]);

export default function ConsolePage({ id = "", rest: [part = ""] }: PageProps) {
  const code = readCode(id);
  return <FindToken key={code} code={code} part={part} />;
}

/** Finds a token: the link's, this browser's, or a new one if the visitor is the room's host. */
function FindToken({ code, part }: { code: string; part: string }) {
  const [token, setToken] = useState(() => keptToken("console", code));
  const [asked, setAsked] = useState(false);
  const [shut, setShut] = useState(false);
  const ask = async () => {
    if (asked || !code) return setShut(true);
    setAsked(true);
    const pass = await request(() => askForPass(code), { repeatable: true, onRefusal() {} });
    if (!pass) return setShut(true);
    keepToken("console", code, pass.token);
    setToken(pass.token);
  };
  useEffect(() => {
    if (!token) ask();
    const brought = () => {
      if (!location.hash.includes("token=")) return;
      setToken(keptToken("console", code));
      setShut(false);
    };
    addEventListener("hashchange", brought);
    return () => removeEventListener("hashchange", brought);
  }, []);
  if (shut) {
    return (
      <Page title={t("web-desk-shut")} lead={t("web-desk-shut-why", { code })}>
        <p>{t("web-desk-shut-advice")}</p>
      </Page>
    );
  }
  if (!token) return <Pending />;
  return <Connected key={token} code={code} token={token} part={part} onUnknown={ask} />;
}

function Connected({ code, token, part, onUnknown }: Pass & { part: string; onUnknown(): void }) {
  const [state, link] = useLink(code, { role: "console", token });
  const [refusal, setRefusal] = useState<string>();
  const [dialog, setDialog] = useState<ComponentChildren>();
  const [search, setSearch] = useState({ text: "", offset: 0 });
  const { closed, online } = state;
  const view = shownIn(state);
  const camera = useCamera({ code, token }, link);
  const pace = usePace(code, state, link);
  useAwake();
  useLook(view?.room);
  const open = (next?: ComponentChildren) => {
    setRefusal(undefined);
    setDialog(next);
  };

  useEffect(() => {
    if (closed?.reason === "unknown") onUnknown();
  }, [closed?.reason]);
  // A new connection starts with the whole roster again.
  useEffect(() => {
    if (online) link.send({ type: "find", ...search });
  }, [search, online]);
  useEffect(() => open(), [part]);
  useEffect(() => setRefusal(undefined), [view?.scene.prompt]);

  if (closed && closed.reason !== "retry" && closed.reason !== "unknown") {
    return <Page title={t("web-desk-title")} lead={closed.message} />;
  }
  if (!view?.console) {
    return closed?.reason === "retry" ? (
      <Page title={t("web-desk-title")} lead={closed.message} />
    ) : (
      <Pending />
    );
  }
  const { room, scene, console: controls } = view;
  const send = async (message: Request, onStale?: () => void) => {
    setRefusal(undefined);
    const problem = await link.send(message);
    if (problem?.code === "stale") onStale?.();
    else if (problem) setRefusal(problem.message);
    return !problem;
  };
  const console: Console = {
    ...{ code, token, state, view, room, scene, controls },
    ...{ send, refusal, open, covered: !!dialog, camera, pace, search, setSearch },
    order: (order) => send({ type: "order", order }),
    orderNow: (order, onStale) => send({ type: "order", prompt: scene.prompt, order }, onStale),
  };
  const Shown = PARTS.get(part) ?? Live;
  return (
    <ConsoleContext.Provider value={console}>
      {!online && (
        <p class="desk-offline unprinted" role="alert">
          {t("web-desk-offline")} {closed?.message}
        </p>
      )}
      <Shown />
      {dialog}
    </ConsoleContext.Provider>
  );
}
