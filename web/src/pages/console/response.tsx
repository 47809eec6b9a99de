import { useLayoutEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { type Kind, WAYS } from "../../stage/kinds";
import { ignoreConversion } from "../../stage/written-form";
import { Button } from "../../ui/button";
import { Form } from "../../ui/form";
import { useConsole } from "./context";
import { Letters } from "./letters";

interface Props {
  label: string;
  name: string;
  /** The room's number for it. */
  question: number;
  asked: { kind: Kind; options: string[] };
  given?: { options: number[]; text?: string | null } | null;
  onStored?: () => void;
}

/** A player's answer to one question of any kind, as the host enters it. */
export function Response({ label, name, question, asked, given, onStored }: Props) {
  const { order } = useConsole();
  const way = WAYS[asked.kind];
  const store = async (change: Schema["RoomOrder"]) => (await order(change)) && onStored?.();
  const give = (act: Schema["RoomAct"]) => store({ type: "for", name, question, act });
  const clear = () => store({ type: "take_back", name, question });
  if (way === "writing") {
    const write = (text: string) =>
      text.trim() || !given?.text ? give({ type: "write", text }) : clear();
    return <Typed label={label} stored={given?.text ?? ""} onText={write} />;
  }
  return (
    <Letters
      label={label}
      options={asked.options}
      ordering={way === "order"}
      several={way === "some"}
      chosen={given?.options}
      onChosen={(options) => give({ type: "answer", options })}
      onClear={clear}
    />
  );
}

/** A short text that is stored by Enter, by its button, or on leaving it. */
export function Typed(props: {
  label: string;
  stored: string;
  hint?: string;
  numeric?: boolean;
  onText: (text: string) => Promise<unknown>;
}) {
  const { label, stored, hint, numeric, onText } = props;
  const [text, setText] = useState(stored);
  useLayoutEffect(() => setText(stored), [stored]);
  const save = async () => text !== stored && onText(text);
  return (
    <Form onSubmit={save}>
      <div class="desk-guess">
        <input
          aria-label={label}
          autocomplete="off"
          inputMode={numeric ? "numeric" : undefined}
          placeholder={hint}
          value={text}
          onKeyDown={ignoreConversion}
          onInput={(event) => setText(event.currentTarget.value)}
          onBlur={save}
        />
        {text !== stored && (
          <Button type="submit" tabIndex={-1}>
            {t("editor-save")}
          </Button>
        )}
      </div>
    </Form>
  );
}
