import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { everyPage, useGet, useLoad } from "../../api/load";
import { useChoices } from "../../shell/kept";
import { t } from "../../shell/words";
import { Back } from "../../ui/back";
import { Button, LinkButton } from "../../ui/button";
import { type Choice, Select } from "../../ui/field";
import { Notice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { PendingPage } from "../../ui/pending";
import { BankTools } from "./bank-tools";
import { summary } from "./banks";
import { HowItWasRead } from "./import";
import { useLadders } from "./ladders";
import { NoteList, type Notes, useNotes } from "./notes";
import { Play } from "./play";
import { Questions } from "./questions";

type Bank = Schema["Bank"];

export const useBank = (id: string) =>
  useGet(() => api.GET("/api/v1/banks/{id}", { params: { path: { id } } }), [id]);

export function BankPage({ id, at }: { id: string; at?: number }) {
  const { data: bank, error, reload } = useBank(id);
  const notes = useNotes(bank);
  const [imports, setImports] = useState(0);
  if (!bank) return <PendingPage title={t("editor-banks")} error={error} />;
  return (
    <Page title={bank.name} lead={summary(bank)}>
      {bank.questions > 0 && <PlayRow bank={bank} />}
      {bank.own && (
        <>
          <BankTools bank={bank} onChange={reload} />
          <HowItWasRead bank={bank} onBank={() => [setImports(imports + 1), reload()]} />
          <ImportReport bank={bank} notes={notes} />
          {bank.questions > 0 && <Gaps bank={bank} />}
          <div class="list-entry">
            <h2>{t("editor-questions")}</h2>
            <LinkButton
              tone={bank.questions ? "plain" : "primary"}
              icon={plus}
              href={`/editor/${id}/new`}
            >
              {t("editor-write")}
            </LinkButton>
          </div>
          <Questions key={imports} bank={bank} at={at} notes={notes} onChange={reload} />
        </>
      )}
      {bank.credit && <p class="muted user-text">{bank.credit}</p>}
      <Back href="/editor" label={t("web-nav-editor")} />
    </Page>
  );
}

function PlayRow({ bank }: { bank: Bank }) {
  const ladders = useLadders().data ?? [];
  const [chosen, change] = useChoices<{ ladder?: string; set?: string }>(
    `play.${bank.id}`,
    (last) => last ?? {},
  );
  const listed: Choice<string | undefined>[] = ladders.map(({ id, name }) => ({
    value: id,
    label: name,
  }));
  if (bank.has_prizes) listed.unshift({ value: undefined, label: t("ladder-of-the-bank") });
  const ladder = (listed.find(({ value }) => value === chosen.ladder) ?? listed[0])?.value;
  const set = bank.sets.find((name) => name === chosen.set);
  const sets = bank.sets.map((name) => ({ value: name, label: name }));
  return (
    <div class="controls">
      <Select
        label={t("setup-ladder")}
        choices={listed}
        value={ladder}
        onValue={(ladder) => change({ ladder })}
      />
      {sets.length > 0 && (
        <Select
          label={t("editor-set")}
          choices={[{ value: undefined, label: t("editor-whole-bank") }, ...sets]}
          value={set}
          onValue={(set) => change({ set })}
        />
      )}
      <Play
        primary
        name={bank.name}
        game={{ game: "quiz", banks: [bank.id], ladder, set, whole: !set }}
      />
    </div>
  );
}

function ImportReport({ bank, notes }: { bank: Bank; notes: Notes }) {
  if (!notes.all.length) return null;
  return (
    <section
      class="card stack"
      tabIndex={-1}
      aria-label={t("editor-rows-to-check", { count: notes.all.length })}
    >
      <div class="list-entry">
        <h2>{t("editor-rows-to-check", { count: notes.all.length })}</h2>
        <Button onClick={notes.dismissAll}>{t("editor-dismiss-all")}</Button>
      </div>
      <NoteList bank={bank.id} notes={notes} />
    </section>
  );
}

/** To find the gaps, the server reads the whole bank. */
const LARGEST_WITH_GAPS = 5_000;

export function Gaps({ bank: { id, questions } }: { bank: Bank }) {
  const { data } = useLoad(
    async () =>
      questions > LARGEST_WITH_GAPS
        ? []
        : everyPage((query) =>
            api.GET("/api/v1/banks/{id}/warnings", { params: { path: { id }, query } }),
          ),
    [id, questions],
  );
  if (!data?.length) return null;
  return (
    <details class="folded">
      <summary>{t("editor-thin")}</summary>
      <div class="stack">
        {data.map((reason) => (
          <Notice key={reason} text={reason} />
        ))}
      </div>
    </details>
  );
}
