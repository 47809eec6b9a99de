import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { refreshHome, useHome } from "../../api/profile";
import { navigate } from "../../shell/router";
import { formatDate, t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Entrance } from "./entrance";
import { OwnData, Password, Settings } from "./settings";

export default function Account() {
  const home = useHome();
  if (!home) return <Pending />;
  const me = home.profile ?? undefined;
  return (
    <Page title={t("web-nav-account")} lead={standing(me)}>
      {!me?.account && <Entrance guest={me} open={home.signups_open || !!me?.owner} />}
      {me && <Settings key={me.account} me={me} />}
      {me?.account && <Password name={me.sign_in_name ?? me.name} />}
      {me && <OwnData me={me} />}
      {me?.account && (
        <div class="row">
          <Button onClick={signOut}>{t("web-account-sign-out")}</Button>
        </div>
      )}
    </Page>
  );
}

function standing(me?: Schema["Profile"]): string {
  if (me?.owner) return t("web-account-owner", { name: me.name });
  if (me?.sign_in_name) return t("web-account-signed-in", { name: me.sign_in_name });
  const expiry = me?.expires_at && t("web-profile-guest", { date: formatDate(me.expires_at) });
  return `${expiry ?? ""} ${t("web-account-why")}`.trim();
}

async function signOut(): Promise<void> {
  if ((await request(() => api.DELETE("/api/v1/sessions"), { repeatable: true })) === undefined)
    return;
  await refreshHome();
  navigate("/");
}
