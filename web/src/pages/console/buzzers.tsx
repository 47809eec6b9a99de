import check from "@phosphor-icons/core/bold/check-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import type { Schema } from "../../api/client";
import { useKeys } from "../../shell/keys";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { type Console, useConsole } from "./context";
import { byHand } from "./entries";

/** The digits, in their order on a keyboard, are the buzzers of those with no phone. */
const KEYS = [..."1234567890"];

const keyed = (console: Console) =>
  console.view.round?.buzzing === "in_turn" || console.view.reveal ? [] : byHand(console);

const buzz = ({ order, scene }: Console, name: string) =>
  order({ type: "for", name, question: scene.question, act: { type: "buzz" } });

/** Who is answering aloud, if anyone is. */
export const answering = ({ view: { buzzes, reveal } }: Console) =>
  reveal ? undefined : (buzzes?.answering ?? undefined);

export function useBuzzerKeys(console: Console): void {
  useKeys((key) => {
    if (!console.view.buzzes) return false;
    if (answering(console) && (key === "y" || key === "n")) {
      console.orderNow({ type: "judge", right: key === "y" });
      return true;
    }
    const seat = keyed(console)[KEYS.indexOf(key)];
    if (seat) buzz(console, seat.name);
    return !!seat;
  });
}

/** The verdict on whoever is answering, in the place of the one big button. */
export function Judge({ name, big }: { name: string; big?: boolean }) {
  const { orderNow } = useConsole();
  return (
    <>
      <Button
        big={big}
        class="desk-step"
        icon={cross}
        aria-keyshortcuts="N"
        onClick={() => orderNow({ type: "judge", right: false })}
      >
        {t("web-buzz-wrong")}
      </Button>
      <Button
        tone="primary"
        big={big}
        class="desk-step"
        icon={check}
        aria-keyshortcuts="Y"
        onClick={() => orderNow({ type: "judge", right: true })}
      >
        {t("web-buzz-right", { name })}
      </Button>
    </>
  );
}

export function Buzzers({ buzzes }: { buzzes: Schema["Buzzes"] }) {
  const console = useConsole();
  const name = answering(console);
  const seats = keyed(console);
  return (
    <>
      <div class="desk-script" role="status">
        <p>
          <strong>{name && t("buzz-answering", { name })}</strong> {name && buzzes.margin}
        </p>
        <p>{t("web-room-points", { count: buzzes.worth })}</p>
        {buzzes.missed.length > 0 && (
          <p>{t("web-buzz-missed-by", { names: buzzes.missed.join(", ") })}</p>
        )}
      </div>
      {name && <p class="muted">{t("web-buzz-judge-keys")}</p>}
      {seats.length > 0 && (
        <fieldset class="field">
          <legend>{t("web-buzz-keys")}</legend>
          <div class="row">
            {seats.map(({ name }, at) => (
              <Button key={name} aria-keyshortcuts={KEYS[at]} onClick={() => buzz(console, name)}>
                <kbd>{KEYS[at]}</kbd> <bdi>{name}</bdi>
              </Button>
            ))}
          </div>
        </fieldset>
      )}
    </>
  );
}
