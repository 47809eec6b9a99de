import play from "@phosphor-icons/core/fill/play-fill.svg";
import { useEffect, useRef } from "preact/hooks";
import { useAction } from "../../api/action";
import type { ApiError } from "../../api/client";
import { failure } from "../../api/failure";
import { announce } from "../../shell/announce";
import { useKeys } from "../../shell/keys";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Refusal } from "../../ui/refusal";
import { answering, Judge, useBuzzerKeys } from "./buzzers";
import { type Console, nextGame, useConsole } from "./context";
import { Pick } from "./pick";

const CLICKER = [" ", "arrowright", "pagedown"];

interface NextStep {
  label: string;
  go?: () => unknown;
  /** One click too many on a clicker must not start another game. */
  deliberate?: boolean;
}

function nextStep(console: Console): NextStep {
  const { room, scene, controls, order, orderNow, open, pace } = console;
  if (pace.isAutomatic)
    return { label: t("web-automatic-stop"), go: () => pace.setAutomatic(false) };
  if (room.ended) {
    const go = () => order({ type: "end", ended: false });
    return { label: t("web-desk-reopen"), go, deliberate: true };
  }
  if (scene.paused) {
    return { label: t("web-desk-resume"), go: () => order({ type: "pause", paused: false }) };
  }
  if (controls.step) return { label: controls.step_said, go: () => orderNow({ type: "step" }) };
  if (scene.phase === "podium") {
    const label = room.rehearsal ? t("web-desk-for-real") : t("key-again");
    // Most likely its questions are used up, so the host is taken to where others are chosen.
    const onRefusal = (error: ApiError) => {
      if (!error.passing) navigate(`/console/${console.code}/next`);
      failure.set(error);
    };
    return { label, go: () => nextGame(console, {}, { onRefusal }), deliberate: true };
  }
  if (console.controls.allowed.pick) return { label: t("web-desk-pick"), go: () => open(<Pick />) };
  return { label: controls.step_said };
}

/** The one big button, and the keys of a presenter's clicker. */
export function Step({ big }: { big?: boolean }) {
  const console = useConsole();
  const { label, go, deliberate } = nextStep(console);
  const ready = !!go && console.state.online;
  const { run } = useAction();
  const step = () => ready && run(async () => go());

  // Space presses the button that a keyboard has reached, but not one that a mouse left focused.
  const tabbed = useRef(true);
  useEffect(() => {
    const pointed = () => {
      tabbed.current = false;
    };
    addEventListener("pointerdown", pointed);
    return () => removeEventListener("pointerdown", pointed);
  }, []);
  useKeys((key, { target }) => {
    if (key === "tab") tabbed.current = true;
    const onControl = target instanceof Element && target.closest("button, summary, audio");
    if (!CLICKER.includes(key) || deliberate) return false;
    if (key === " " && onControl && tabbed.current) return false;
    step();
    return true;
  });
  useEffect(() => announce(t("web-desk-next-up", { step: label })), [label]);

  useBuzzerKeys(console);
  const name = answering(console);
  if (name && !console.scene.paused) return <Judge name={name} big={big} />;
  return (
    <Button
      tone="primary"
      big={big}
      class="desk-step"
      icon={console.scene.paused ? play : undefined}
      aria-disabled={!ready}
      // The room answers sooner than the second half of a double click comes.
      onClick={(event) => event.detail < 2 && step()}
    >
      {label}
    </Button>
  );
}

/** A refusal, unless a dialog is showing it. */
export function Refused() {
  const { refusal, covered } = useConsole();
  return <Refusal message={covered ? undefined : refusal} />;
}
