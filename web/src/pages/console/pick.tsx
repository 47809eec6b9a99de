import { useState } from "preact/hooks";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field, Select } from "../../ui/field";
import { Form } from "../../ui/form";
import { Panel, type Seat, useConsole } from "./context";
import { Finder } from "./finder";

export function Casting() {
  const { controls, open } = useConsole();
  if (!controls.step && !controls.sets.length) return null;
  return (
    <Card title={t("web-desk-next-contestant")}>
      <SetChoice />
      {controls.step && (
        <>
          <p class="muted">{t("web-desk-pick-hint")}</p>
          <Button class="unstretched" onClick={() => open(<Pick />)}>
            {t("web-desk-pick")}
          </Button>
        </>
      )}
    </Card>
  );
}

export function SetChoice() {
  const { controls, order } = useConsole();
  if (!controls.sets.length) return null;
  const sets = controls.sets.map(({ name, left, used }) => ({
    value: name,
    label: used ? t("web-desk-set-used", { name, left }) : t("web-desk-set-left", { name, left }),
  }));
  return (
    <Select
      label={t("web-desk-set")}
      choices={controls.set ? sets : [{ value: "", label: t("setup-any-set") }, ...sets]}
      value={controls.set ?? ""}
      onValue={(set) => set && order({ type: "set", set })}
    />
  );
}

export function Pick() {
  const { view, order, open } = useConsole();
  const [typed, setTyped] = useState("");
  const pick = async (name: string) => (await order({ type: "pick", name })) && open();
  const addAndPick = async () => {
    // Refused if they are here already, which is as good.
    await order({ type: "add", name: typed });
    await pick(typed);
  };
  return (
    <Panel title={t("web-desk-pick")}>
      {!view.contest && <SetChoice />}
      <Seats seats={view.roster?.seats ?? []} onSeat={pick} />
      <Form onSubmit={addAndPick}>
        <Field
          label={t("web-desk-pick-name")}
          required
          autofocus={!view.tally?.players}
          autocomplete="off"
          value={typed}
          onValue={setTyped}
        />
        <Button type="submit" tone="primary">
          {t("web-desk-pick-yes")}
        </Button>
      </Form>
    </Panel>
  );
}

/** Players to choose one from. */
export function Seats({ seats, onSeat }: { seats: Seat[]; onSeat: (name: string) => void }) {
  return (
    <Finder>
      {seats.length > 0 && (
        <div class="row">
          {seats.map(({ name, played }) => (
            <Button key={name} class="user-text" onClick={() => onSeat(name)}>
              <bdi>{name}</bdi>
              {played && <small class="muted">{t("web-desk-played")}</small>}
            </Button>
          ))}
        </div>
      )}
    </Finder>
  );
}
