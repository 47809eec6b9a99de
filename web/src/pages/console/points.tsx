import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { withPass } from "../../api/pass";
import { announce } from "../../shell/announce";
import { readPoints } from "../../shell/figures";
import { t } from "../../shell/words";
import { Field, Select } from "../../ui/field";
import { Form } from "../../ui/form";
import { Pending } from "../../ui/pending";
import { Refusal } from "../../ui/refusal";
import { Segmented } from "../../ui/segmented";
import { Panel, useConsole } from "./context";
import { Typed } from "./response";

/** Giving points to a player or a team, or taking them away. */
export function Award({ to }: { to?: string }) {
  const { room, view, orderNow, open } = useConsole();
  const names = [...room.teams, ...(view.roster?.seats.map(({ name }) => name) ?? [])];
  const [name, setName] = useState(to ?? names[0] ?? "");
  const [sign, setSign] = useState(1);
  const [typed, setTyped] = useState("");
  const [reason, setReason] = useState("");
  const [error, setError] = useState<string>();
  const award = async () => {
    const size = readPoints(typed);
    if (!size) return setError(t("web-award-number"));
    const points = size < 0 ? size : sign * size;
    if (!(await orderNow({ type: "award", name, points, reason }, () => open(<MaybeAwarded />))))
      return;
    announce(t("desk-awarded", { name, points: `${points > 0 ? "+" : ""}${points}` }));
    open();
  };
  return (
    <Panel title={t("web-award")}>
      <Form submit={t("editor-save")} onSubmit={award}>
        <Select
          label={t("column-name")}
          choices={[...new Set([name, ...names])].map((value) => ({ value, label: value }))}
          value={name}
          onValue={setName}
        />
        <Segmented
          label={t("web-award-which")}
          choices={[
            { value: 1, label: t("web-award-give") },
            { value: -1, label: t("web-award-take") },
          ]}
          value={sign}
          onValue={setSign}
        />
        <Field
          label={t("night-points")}
          inputMode="numeric"
          autocomplete="off"
          required
          value={typed}
          error={error}
          onValue={setTyped}
        />
        <Field
          label={t("night-reason")}
          hint={t("web-award-reason-hint")}
          maxLength={200}
          value={reason}
          onValue={setReason}
        />
      </Form>
    </Panel>
  );
}

/** After a lost reply the award may be stored already, and the form's button would give it twice. */
function MaybeAwarded() {
  return (
    <Panel title={t("web-award")}>
      <p role="alert">{t("web-award-unsure")}</p>
    </Panel>
  );
}

/** Typing in what each paper team scored in a round. */
export function Totals() {
  const console = useConsole();
  const { data, error, reload } = useGet(() =>
    api.GET("/api/v1/rooms/{code}/report", withPass(console)),
  );
  return (
    <Panel title={t("web-total")}>
      {data ? <TotalsOf report={data} onChange={reload} /> : <Pending error={error} />}
    </Panel>
  );
}

function TotalsOf({ report, onChange }: { report: Schema["RoomReport"]; onChange: () => void }) {
  const { order } = useConsole();
  const rounds = report.rounds.flatMap(({ name, tie_break }, value) =>
    tie_break ? [] : [{ value, label: name }],
  );
  const [at, setAt] = useState(rounds.at(-1)?.value);
  const [refusal, setRefusal] = useState<string>();
  // The report puts the best first, and the rows must not move as they are filled in.
  const players = report.players
    .filter(({ phone }) => !phone)
    .sort((a, b) => a.name.localeCompare(b.name));
  if (at === undefined || !players.length) return <p>{t("web-total-none")}</p>;
  const most = report.rounds[at]?.out_of;
  const save = async (name: string, text: string) => {
    const points = readPoints(text);
    const isUnreadable = points === undefined && !!text.trim();
    setRefusal(isUnreadable ? t("web-award-number") : undefined);
    if (!isUnreadable && (await order({ type: "total", name, round: at + 1, points }))) onChange();
  };
  return (
    <>
      <Select label={t("web-night-round")} choices={rounds} value={at} onValue={setAt} />
      <p class="muted">
        {!!most && t("web-total-out-of", { count: most })} {t("web-total-hint")}
      </p>
      <Refusal message={refusal} />
      <ul class="desk-rows desk-totals">
        {players.map(({ name, rounds: { [at]: score } }) => (
          <li key={`${at} ${name}`}>
            <bdi>
              {name} {score?.joker && <small class="tag">{t("web-joker-doubling")}</small>}
            </bdi>
            <Typed
              label={name}
              numeric
              stored={score?.typed ? String(score.points / (score.joker ? 2 : 1)) : ""}
              onText={(text) => save(name, text)}
            />
          </li>
        ))}
      </ul>
    </>
  );
}
