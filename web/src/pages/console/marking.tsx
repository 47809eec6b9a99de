import bookmark from "@phosphor-icons/core/bold/bookmark-simple-bold.svg";
import screen from "@phosphor-icons/core/bold/television-simple-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { withPass } from "../../api/pass";
import { t } from "../../shell/words";
import type { Kind } from "../../stage/kinds";
import { IconButton } from "../../ui/button";
import { Groups } from "../../ui/groups";
import { useConsole } from "./context";

interface Props {
  /** The room's number for it. */
  question: number;
  kind: Kind;
  marking: Schema["Marking"];
  onChange?: () => void;
}

/** What was written in a room, to mark, to keep in the bank, and to show. */
export function Marking({ question, kind, marking, onChange }: Props) {
  const console = useConsole();
  const { order, scene, view } = console;
  const [note, setNote] = useState<string>();
  const isOnStage = scene.question === question && !!view.reveal && !onChange;
  const isDisplayed = (text: string) =>
    !!view.reveal?.displayed?.some((group) => group.text === text);
  const rule = async (text: string, accept: boolean) =>
    (await order({ type: "accept", question, text, accept })) && onChange?.();
  const remember = async (text: string) => {
    const call = () =>
      api.POST("/api/v1/rooms/{code}/spellings", {
        ...withPass(console),
        body: { question, text },
      });
    setNote(t("web-marking-remembered", { text }));
    await request(call, { repeatable: true, onRefusal: ({ message }) => setNote(message) });
  };
  return (
    <>
      <Groups marking={marking} onRuling={rule}>
        {({ text, right, ruled }) => (
          <>
            {right && ruled && kind === "typed" && (
              <IconButton
                class="unprinted"
                icon={bookmark}
                label={t("web-marking-remember", { text })}
                onClick={() => remember(text)}
              />
            )}
            {isOnStage && (
              <IconButton
                icon={screen}
                label={t("web-marking-display", { text })}
                aria-pressed={isDisplayed(text)}
                onClick={() => order({ type: "display", text, on: !isDisplayed(text) })}
              />
            )}
          </>
        )}
      </Groups>
      <p class="muted desk-comment" role="status">
        {note}
      </p>
    </>
  );
}

/** The same, for the question that is on the stage. */
export function MarkingNow() {
  const { scene, view } = useConsole();
  const { marking, question } = view;
  if (!marking || !question) return null;
  return (
    <>
      <p class="muted">{t("web-marking-hint")}</p>
      <Marking
        key={scene.question}
        question={scene.question}
        kind={question.kind}
        marking={marking}
      />
    </>
  );
}
