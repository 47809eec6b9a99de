import printer from "@phosphor-icons/core/bold/printer-bold.svg";
import type { Schema } from "../../api/client";
import { t } from "../../shell/words";
import { howToAnswer } from "../../stage/kinds";
import { Media } from "../../stage/media";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { Rich } from "../../ui/rich";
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
        <p class="homework-line">{t("column-name")}</p>
        <ol class="homework-questions">
          {questions.map(({ asked }, index) => (
            <li key={index} class="user-text">
              <strong>
                <Rich text={asked.text} />
              </strong>
              {asked.media?.kind === "picture" && <Media media={asked.media} />}
              {asked.options.length ? (
                <>
                  <p class="muted">{howToAnswer(asked.kind)}</p>
                  <ol type="A">
                    {asked.options.map((option, at) => (
                      <li key={at}>
                        <Rich text={option} />
                      </li>
                    ))}
                  </ol>
                </>
              ) : (
                <p class="homework-line" />
              )}
            </li>
          ))}
        </ol>
      </Page>
    </div>
  );
}
