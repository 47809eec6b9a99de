import fire from "@phosphor-icons/core/fill/fire-fill.svg";
import { useRef } from "preact/hooks";
import { home, useProfile } from "../../api/profile";
import { useAtom } from "../../shell/atom";
import { formatDate, t } from "../../shell/words";
import { Card } from "../../ui/card";
import { CopyButton } from "../../ui/copy-button";
import { Icon } from "../../ui/icon";

/** A date alone would be read as UTC, which is the day before in the west. */
export const dayName = (date: string): string => formatDate(`${date}T12:00`);

export function Streak() {
  const count = useAtom(home)?.streak;
  if (!count) return null;
  return (
    <p class="round-streak">
      <Icon shape={fire} /> {t("stats-streak", { count })}
    </p>
  );
}

export function AccountsOnly() {
  if (useProfile()?.account) return null;
  return (
    <p class="muted">
      {t("web-daily-accounts")} <a href="/account">{t("web-daily-join")}</a>
    </p>
  );
}

export function Share({ text }: { text: string }) {
  const shown = useRef<HTMLParagraphElement>(null);
  return (
    <Card>
      <h2>{t("web-daily-share")}</h2>
      <p ref={shown} class="round-share">
        {text}
      </p>
      <div class="row">
        <CopyButton tone="primary" label={t("web-daily-copy")} from={shown} />
      </div>
    </Card>
  );
}
