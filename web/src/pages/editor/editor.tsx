import { useHome } from "../../api/profile";
import type { PageProps } from "../../shell/router";
import { t } from "../../shell/words";
import { AccountNeeded } from "../../ui/account-needed";
import { Pending } from "../../ui/pending";
import { BankPage } from "./bank";
import { Banks } from "./banks";
import { Decks } from "./decks";
import { LadderPage } from "./ladder-form";
import { Ladders } from "./ladders";
import { QuestionPage } from "./question-form";
import "./editor.css";

/**
 * `/editor/BANK/7` is a bank at its seventh question, `/editor/BANK/7/edit` that question's form,
 * `/editor/BANK/new` an empty form, and `/editor/BANK/note/3` the form that mends a note.
 * Decks and ladders have their own names in place of a bank.
 */
export default function Editor({ id, rest: [part, action] }: PageProps) {
  const home = useHome();
  if (!home) return <Pending />;
  if (!home.profile?.may_upload)
    return <AccountNeeded title={t("web-nav-editor")} lead={t("editor-lead")} next="/editor" />;
  if (!id) return <Banks />;
  if (id === "decks") return <Decks />;
  if (id === "ladders") return part ? <LadderPage key={part} id={part} /> : <Ladders />;
  const position = /^[1-9]\d{0,5}$/.test(part ?? "") ? Number(part) - 1 : undefined;
  if (part === "note")
    return <QuestionPage key={`${id}/${action}`} id={id} note={Number(action)} />;
  if (part === "new" || action === "edit") {
    return <QuestionPage key={`${id}/${part}`} id={id} position={position} />;
  }
  return <BankPage key={id} id={id} at={position} />;
}
