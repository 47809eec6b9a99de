import { useEffect, useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { api } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { withPass } from "../../api/pass";
import { Qr } from "../../room/qr";
import { keptNotices } from "../../shell/notices";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Select } from "../../ui/field";
import { Notice } from "../../ui/notice";
import { Refusal } from "../../ui/refusal";
import { typedAddress } from "../stage/lobby";
import { Panel, useConsole } from "./context";
import { Teams } from "./teams";

const LONELY_MS = 45_000;

export function Lobby() {
  const { code, open } = useConsole();
  return (
    <>
      {keptNotices(code).map((reason) => (
        <Notice key={reason} text={reason} />
      ))}
      <Card title={t("web-desk-joining")}>
        <Joining />
        <div class="row">
          <Button onClick={() => open(<Teams />)}>{t("web-desk-teams")}</Button>
          <Button onClick={() => open(<PhoneConsole />)}>{t("web-desk-my-phone")}</Button>
        </div>
      </Card>
    </>
  );
}

export function Joining() {
  const { code, room, scene, controls, view, order } = useConsole();
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    if (!controls.reachable) return;
    const timer = setTimeout(setWaited, LONELY_MS, true);
    return () => clearTimeout(timer);
  }, [controls.reachable]);
  if (!controls.reachable) return <Unreachable />;
  const lonely = waited && scene.phase === "lobby" && !view.tally?.players;
  const { origin } = new URL(room.join_url);
  return (
    <>
      <div class="desk-join">
        <Qr text={room.join_url} label={t("web-desk-join-qr")} />
        <div>
          <p class="muted">{t("web-desk-join-at")}</p>
          <p class="desk-address">{typedAddress(room)}</p>
          <p class="muted">{t("web-desk-join-code")}</p>
          <p class="desk-code">{code}</p>
        </div>
      </div>
      {controls.addresses.length > 1 && (
        <Select
          label={t("web-desk-address")}
          hint={t("web-desk-address-hint")}
          choices={controls.addresses.map((value) => ({ value, label: value }))}
          value={controls.addresses.find((url) => new URL(url).origin === origin) ?? ""}
          onValue={(url) => order({ type: "address", url })}
        />
      )}
      <details class="folded" open={lonely || undefined}>
        <summary>{lonely ? t("web-desk-nobody") : t("web-desk-help")}</summary>
        <ol class="desk-help">
          <li>{t("web-desk-help-wifi")}</li>
          <li>{t("web-desk-help-windows")}</li>
          <li>{t("web-desk-help-mac")}</li>
          <li>{t("web-desk-help-vpn")}</li>
          <li>{t("web-desk-help-isolated")}</li>
          <li>{t("web-desk-help-hotspot")}</li>
        </ol>
      </details>
    </>
  );
}

function Unreachable() {
  const console = useConsole();
  const { run, refusal } = useAction();
  const letIn = (handling: Handling) =>
    request(() => api.POST("/api/v1/rooms/{code}/network", withPass(console)), handling);
  return (
    <>
      <div class="desk-notice">
        <p>
          <strong>{t("web-desk-unreachable")}</strong> {t("web-desk-unreachable-hint")}
        </p>
        <Button onClick={() => run(letIn)}>{t("web-desk-let-in")}</Button>
      </div>
      <Refusal message={refusal} />
      {!console.room.listed && <p class="muted">{t("web-desk-no-phones")}</p>}
    </>
  );
}

/** A link that holds a token, to scan or to copy. */
export function SecretLink({ path, label }: { path: string; label: string }) {
  const link = new URL(path, useConsole().room.join_url).href;
  return (
    <div class="desk-secret">
      <Qr text={link} label={label} />
      <p class="muted">{link}</p>
    </div>
  );
}

export function PhoneConsole() {
  const { code, token, controls } = useConsole();
  const [shown, setShown] = useState(false);
  const title = t("web-desk-my-phone");
  return (
    <Panel title={title}>
      <p>{t("web-desk-my-phone-warning")}</p>
      {!controls.reachable ? (
        <Unreachable />
      ) : (
        <Button tone="primary" onClick={() => setShown(!shown)}>
          {shown ? t("web-desk-hide-qr") : t("web-desk-show-qr")}
        </Button>
      )}
      {shown && <SecretLink path={`/console/${code}#token=${token}`} label={title} />}
    </Panel>
  );
}
