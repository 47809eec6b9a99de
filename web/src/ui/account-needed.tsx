import { t } from "../shell/words";
import { LinkButton } from "./button";
import { Page } from "./page";

/** In place of a page that a guest cannot use. They come back to `next`. */
export function AccountNeeded({
  title,
  lead,
  next,
}: {
  title: string;
  lead: string;
  next: string;
}) {
  return (
    <Page title={title} lead={lead}>
      <p>{t("editor-account-needed")}</p>
      <div class="row">
        <LinkButton tone="primary" href={`/account?next=${next}`}>
          {t("editor-account")}
        </LinkButton>
      </div>
      <p class="muted">{t("editor-owner-hint")}</p>
    </Page>
  );
}
