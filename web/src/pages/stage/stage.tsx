import corners from "@phosphor-icons/core/bold/corners-out-bold.svg";
import { useEffect } from "preact/hooks";
import { useAwake } from "../../room/awake";
import { readCode } from "../../room/code";
import { CodeForm } from "../../room/code-form";
import { shownIn } from "../../room/shown";
import { useStageChannel } from "../../room/stage-channel";
import { useLink } from "../../room/use-link";
import { useLook } from "../../shell/look";
import type { PageProps } from "../../shell/router";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Heading } from "../../ui/page";
import { StageView } from "./view";
import "./stage.css";

export default function StagePage({ id }: PageProps) {
  const code = readCode(id ?? "");
  if (!code) return <CodeForm page="stage" title={t("web-stage-open")} />;
  return <Screen key={code} code={code} />;
}

function Screen({ code }: { code: string }) {
  const [state] = useLink(code, { role: "stage" });
  const post = useStageChannel(code);
  useAwake();
  useLook(state.view?.room ?? undefined);
  useEffect(() => {
    const tell = () => post("key");
    addEventListener("keydown", tell);
    return () => removeEventListener("keydown", tell);
  }, []);
  if (state.closed && state.closed.reason !== "retry") {
    return (
      <CodeForm
        page="stage"
        title={t("web-stage-open")}
        refused={{ code, message: state.closed.message }}
      />
    );
  }
  // Any click lets the page make sound, so the button has only the other half to do.
  const enlarge = () => document.documentElement.requestFullscreen?.().catch(() => {});
  return (
    <div class="tv-page">
      <Heading
        title={t("web-stage-title", { code: shownIn(state)?.room.code ?? code })}
        class="unseen"
      />
      <StageView state={state} />
      <Button class="tv-enlarge" tone="quiet" icon={corners} onClick={enlarge}>
        {t("web-stage-enlarge")}
      </Button>
    </div>
  );
}
