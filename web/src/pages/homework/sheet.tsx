import printer from "@phosphor-icons/core/bold/printer-bold.svg";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { PrintedQuestion } from "../../stage/printed";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import "../../ui/print.css";

/** For pupils with no device, under the letters that their answers are then entered by. */
export function Sheet({ of: { listing, questions } }: { of: Schema["Homework"] }) {
  return (
    <div class="paper">
      <Page title={listing.title}>
        <div class="row unprinted">
          <Back href={`/homework/${listing.id}`} label={t("web-homework")} />
          <Button tone="primary" icon={printer} onClick={() => print()}>
            {t("web-sheet-print")}
          </Button>
        </div>
        <div class="sheet">
          <p class="sheet-name">{t("column-name")}</p>
          <ol>
            {questions.map(({ asked }, index) => (
              <PrintedQuestion key={index} question={asked} />
            ))}
          </ol>
        </div>
      </Page>
    </div>
  );
}
