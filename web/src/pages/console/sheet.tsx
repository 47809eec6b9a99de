import printer from "@phosphor-icons/core/fill/printer-fill.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { withPass } from "../../api/pass";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { PrintedQuestion } from "../../stage/printed";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Rich } from "../../ui/rich";
import { useConsole } from "./context";
import { Masthead } from "./masthead";
import "../../ui/print.css";

type Printed = Schema["SheetQuestion"];
type Questions = { questions: Printed[] };

function byRound(questions: Printed[]): Printed[][] {
  const numbers = [...new Set(questions.map(({ round }) => round))];
  return numbers.map((number) => questions.filter(({ round }) => round === number));
}

export function Sheet() {
  const console = useConsole();
  const { data, error } = useGet(() => api.GET("/api/v1/rooms/{code}/sheet", withPass(console)));
  const [keyed, setKeyed] = useState(false);
  const [bare, setBare] = useState(false);
  // The real game is dealt anew, so a rehearsal's sheets would be marked by the wrong key.
  const { rehearsal } = console.room;
  const questions = rehearsal ? [] : (data?.questions ?? []);
  return (
    <div class="paper sheets">
      <Page title={t("web-sheet-title")} lead={t("web-sheet-lead")}>
        <div class="row unprinted">
          <Back href={`/console/${console.code}`} label={t("web-desk-title")} />
          {questions.length > 0 && (
            <>
              <Button onClick={() => setBare(!bare)}>
                {bare ? t("web-sheet-with-questions") : t("web-sheet-bare")}
              </Button>
              <Button onClick={() => setKeyed(!keyed)}>
                {keyed ? t("web-sheet-no-key") : t("web-sheet-with-key")}
              </Button>
              <Button tone="primary" icon={printer} onClick={() => print()}>
                {t("web-sheet-print")}
              </Button>
            </>
          )}
        </div>
        {rehearsal && <p class="desk-notice">{t("web-sheet-rehearsal")}</p>}
        {!data && <Pending error={error} />}
        {data && !data.questions.length && <p>{t("web-sheet-none")}</p>}
        {byRound(questions.filter(({ aloud }) => !aloud)).map((round) => (
          <Paper key={round[0]?.round} questions={round} bare={bare} />
        ))}
        {keyed && <Key questions={questions} />}
      </Page>
    </div>
  );
}

/** One round's page. A bare one has only places for the answers, so nobody can read ahead. */
function Paper({ questions, bare }: Questions & { bare: boolean }) {
  const { code } = useConsole();
  const { heading, together } = questions[0] ?? {};
  const isGrid = together && questions.some(({ question }) => question.media?.kind === "picture");
  return (
    <section class="sheet" aria-label={heading ?? t("editor-questions")}>
      <Masthead />
      {heading && <h2>{heading}</h2>}
      <p class="sheet-name">{t("web-sheet-name")}</p>
      <ol class={isGrid ? "sheet-grid" : undefined}>
        {questions.map(({ question }, index) => (
          <PrintedQuestion key={index} question={question} room={code} bare={bare && !together} />
        ))}
      </ol>
      {heading && <p class="sheet-total">{t("web-sheet-total")}</p>}
    </section>
  );
}

function Key({ questions }: Questions) {
  const keyOf = ({ question, right, answer }: Printed) =>
    right
      .map((at) => `${letter(at)}. ${question.options[at]}`)
      .join(question.ordering ? " → " : question.kind === "several" ? " + " : " / ") ||
    answer ||
    "–";
  return (
    <section class="sheet sheet-key">
      <h2>{t("web-sheet-key")}</h2>
      {byRound(questions).map((round) => (
        <div key={round[0]?.round}>
          {round[0]?.heading && <h3>{round[0].heading}</h3>}
          <ol>
            {round.map((printed, index) => (
              <li key={index} class="user-text">
                {printed.heading && (
                  <p>
                    <Rich text={printed.question.text} />
                  </p>
                )}
                <b>
                  <Rich text={keyOf(printed)} />
                </b>{" "}
                {printed.accepted.length > 0 && `(${printed.accepted.join(" / ")})`}
                {printed.explanation && (
                  <p>
                    <Rich text={printed.explanation} />
                  </p>
                )}
              </li>
            ))}
          </ol>
        </div>
      ))}
    </section>
  );
}
