import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import pencil from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { USUAL } from "../../api/forms";
import { BUILT_IN } from "../../api/lists";
import { Categories, categoriesOf, ticked } from "../../setup/banks";
import { ladderChoices, replacedLadder } from "../../setup/ladders";
import { grouped } from "../../shell/figures";
import { language, t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Dialog } from "../../ui/dialog";
import type { Choice } from "../../ui/field";
import { Segmented, Toggles } from "../../ui/segmented";
import { Gaps } from "../editor/bank";
import { HowItWasRead, Import } from "../editor/import";
import { LadderForm } from "../editor/ladder-form";
import { NoteList, useNotes } from "../editor/notes";
import { isRound, roundsOf } from "./items";
import { hasNight, type Part } from "./offer";

/** What is on offer, with the built-in one and the room's own even when they are not listed. */
export function withUnlisted(listed: Choice<string>[], usual: string, present: string[]) {
  const unlisted = (id: string) => !listed.some(({ value }) => value === id);
  const own = present.filter((id) => id !== usual && unlisted(id));
  const label = (at: number) => `${t("web-host-present")} ${own.length > 1 ? at + 1 : ""}`.trim();
  return [
    ...own.map((value, at) => ({ value, label: label(at) })),
    ...(unlisted(usual) ? [{ value: usual, label: t("web-host-built-in") }] : []),
    ...listed,
  ];
}

export function Questions({ offer, onOffer, present, choices, change }: Part) {
  const [imports, setImports] = useState<Schema["Bank"][]>([]);
  const ids = choices.banks ?? [BUILT_IN];
  const banks = offer.banks.filter(({ id }) => ids.includes(id));
  const categories = categoriesOf(banks);
  const listed = offer.banks.map(({ id, name, questions }) => ({
    value: id,
    label: `${name} (${grouped(questions)})`,
  }));
  const take = (bank: Schema["Bank"]) => {
    setImports([...imports, bank]);
    // A sheet that is dropped again has its rounds in the list already.
    const isListed = choices.night?.some((item) => isRound(item) && item.bank === bank.id);
    const night = hasNight(choices)
      ? [...(choices.night ?? []), ...(isListed ? [] : roundsOf(bank))]
      : [];
    change({ banks: [bank.id], categories: [], without: [], night });
    onOffer();
  };
  const latest = imports.at(-1);
  const usualLadder = (choices.ladder ?? USUAL.ladder) === USUAL.ladder;
  return (
    <Card title={t("editor-questions")}>
      {offer.mayUpload && <Import onBank={take} />}
      {latest && <Imported key={imports.length} bank={latest} onBank={take} />}
      {latest && choices.format === "show" && usualLadder && !latest.has_prizes && (
        <Gaps bank={latest} />
      )}
      {!offer.mayUpload && !present && (
        <p class="muted">
          {t("editor-account-needed")} <a href="/account?next=/host">{t("editor-account")}</a>
        </p>
      )}
      {offer.mayUpload && (
        <LinkButton
          class="unstretched"
          icon={download}
          href={`/api/v1/banks/template?lang=${language.value}`}
        >
          {t("editor-template")}
        </LinkButton>
      )}
      {!hasNight(choices) && (
        <Toggles
          label={t("questions-banks")}
          choices={withUnlisted(listed, BUILT_IN, present?.banks ?? [])}
          values={ids}
          onValues={(banks) =>
            change(banks.length ? { banks: ticked(ids, banks), categories: [], without: [] } : {})
          }
        />
      )}
      {categories.size > 1 && !hasNight(choices) && (
        <Categories
          names={categories}
          chosen={choices.categories ?? []}
          onChosen={(categories) => change({ categories })}
        />
      )}
    </Card>
  );
}

function Imported({
  bank,
  onBank,
}: {
  bank: Schema["Bank"];
  onBank: (bank: Schema["Bank"]) => void;
}) {
  const notes = useNotes(bank);
  return (
    <>
      <p>
        <strong>{t("editor-imported", { read: bank.questions, skipped: notes.skipped })}</strong>{" "}
        {/* In this tab it would close these notes. */}
        <a href={`/editor/${bank.id}`} target="_blank" rel="noopener">
          {t("web-host-look-over")}
        </a>
      </p>
      <div class="unstretched">
        <HowItWasRead bank={bank} onBank={onBank} />
      </div>
      {notes.all.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <section class="stack editor-index" tabIndex={0} aria-label={bank.name}>
          <NoteList bank={bank.id} notes={notes} apart />
        </section>
      )}
    </>
  );
}

export function Prizes({ offer, onOffer, present, choices, change }: Part) {
  const [typing, setTyping] = useState(false);
  const value = choices.ladder ?? USUAL.ladder;
  const banks = offer.banks.filter(({ id }) => choices.banks?.includes(id));
  const replaced = replacedLadder(offer.ladders, banks);
  const listed = ladderChoices(offer.ladders, replaced);
  const rungs = offer.ladders.find(({ id }) => id === value && id !== replaced)?.rungs;
  const done = (saved?: Schema["Ladder"]) => {
    setTyping(false);
    if (!saved) return;
    change({ ladder: saved.id });
    onOffer();
  };
  return (
    <Card title={t("web-host-prizes")}>
      <Segmented
        label={t("setup-ladder")}
        choices={withUnlisted(listed, USUAL.ladder, present?.ladder ? [present.ladder] : [])}
        value={value}
        onValue={(ladder) => change({ ladder })}
      />
      {rungs && (
        <p class="muted user-text">
          {t("editor-ladder-summary", { count: rungs.length, top: rungs.at(-1)?.prize ?? "" })}
        </p>
      )}
      {offer.mayUpload && (
        <Button class="unstretched" icon={pencil} onClick={() => setTyping(true)}>
          {t("web-host-own-prizes")}
        </Button>
      )}
      {typing && (
        <Dialog title={t("web-host-own-prizes")} onClose={() => done()}>
          <LadderForm ladders={offer.ladders} onDone={done} />
        </Dialog>
      )}
    </Card>
  );
}
