import cross from "@phosphor-icons/core/bold/x-bold.svg";
import warning from "@phosphor-icons/core/fill/warning-fill.svg";
import { failure, settleFailure } from "../api/failure";
import { home } from "../api/profile";
import { useAtom } from "../shell/atom";
import { t } from "../shell/words";
import { Button, IconButton } from "../ui/button";
import { Icon } from "../ui/icon";
import { SignIn } from "../ui/pending";
import "./banner.css";

/** Says so on every page while the server shows a backup. */
export function BackupNotice() {
  if (!useAtom(home)?.backup) return null;
  return (
    <p class="banner banner-lasting" role="note">
      <Icon shape={warning} /> {t("store-looking-at-backup")}
    </p>
  );
}

/** Where a failed request is shown. */
export function Banner() {
  const error = useAtom(failure);
  if (!error) return null;
  return (
    <div class="banner" role="alert">
      <Icon shape={warning} />
      <p>{error.message}</p>
      {error.passing && <Button onClick={() => settleFailure(true)}>{t("web-retry")}</Button>}
      <SignIn after={error} />
      <IconButton icon={cross} label={t("web-close")} onClick={() => settleFailure(false)} />
    </div>
  );
}
