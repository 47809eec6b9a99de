import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { refreshHome } from "../../api/profile";
import { announce } from "../../shell/announce";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Confirm } from "../../ui/dialog";
import { Field, Select } from "../../ui/field";
import { Form } from "../../ui/form";
import { PasswordField } from "./password-field";

/** Up to ten times the usual, as WCAG asks of a time limit. */
const CLOCKS = [15, 30, 60, 120, 300, 600];

export function Settings({ me }: { me: Schema["Profile"] }) {
  // Only what was changed here is sent, so that a change made in another browser stays.
  const [body, setBody] = useState<Schema["ProfileChange"]>({});
  const change = (part: typeof body) => setBody({ ...body, ...part });
  const { name, sign_in_name, clock } = { ...me, ...body };
  const lengths = [...new Set([...CLOCKS, me.clock || 60])].sort((a, b) => a - b);
  const save = async (handling: Handling) => {
    if (!(await request(() => api.PATCH("/api/v1/profiles/me", { body }), handling))) return false;
    await refreshHome();
    setBody({});
    return true;
  };
  return (
    <Card title={t("web-account-settings")}>
      <Form submit={t("web-account-save")} done={t("web-account-saved")} onSubmit={save}>
        <Field
          label={t("web-account-shown-name")}
          value={name ?? ""}
          onValue={(name) => change({ name })}
          autocomplete="nickname"
          required
        />
        {me.account && (
          <Field
            label={t("web-account-sign-in-name")}
            value={sign_in_name ?? ""}
            onValue={(sign_in_name) => change({ sign_in_name })}
            autocomplete="username"
            autocapitalize="off"
            required
          />
        )}
        <Select
          label={t("web-account-clock")}
          choices={[
            { value: null, label: t("timer-by-rules") },
            { value: 0, label: t("timer-off") },
            ...lengths.map((seconds) => ({
              value: seconds,
              label: t("timer-seconds", { seconds }),
            })),
          ]}
          value={clock ?? null}
          onValue={(clock) => change({ clock })}
        />
      </Form>
    </Card>
  );
}

export function Password({ name }: { name: string }) {
  const [current, setCurrent] = useState("");
  const [password, setPassword] = useState("");
  const save = async (handling: Handling) => {
    const call = () => api.PUT("/api/v1/profiles/me/password", { body: { current, password } });
    if ((await request(call, handling)) === undefined) return false;
    setCurrent("");
    setPassword("");
    return true;
  };
  return (
    <Card title={t("web-account-password")}>
      <Form
        submit={t("web-account-change-password")}
        done={t("web-account-password-changed")}
        onSubmit={save}
      >
        {/* It tells a password manager whose password this is. */}
        <input hidden readOnly autocomplete="username" value={name} />
        <PasswordField
          label={t("web-account-current-password")}
          value={current}
          onValue={setCurrent}
        />
        <PasswordField
          fresh
          label={t("web-account-new-password")}
          value={password}
          onValue={setPassword}
        />
      </Form>
    </Card>
  );
}

export function OwnData({ me }: { me: Schema["Profile"] }) {
  const [asking, setAsking] = useState(false);
  const remove = async () => {
    setAsking(false);
    if ((await request(() => api.DELETE("/api/v1/profiles/me"))) === undefined) return;
    await refreshHome();
    navigate("/");
    announce(t("player-deleted", { name: me.name }));
  };
  return (
    <Card title={t("web-account-data")}>
      <div class="row">
        <LinkButton href="/api/v1/profiles/me/export" download="">
          {t("web-account-export")}
        </LinkButton>
        <Button tone="danger" onClick={() => setAsking(true)}>
          {t("web-account-delete")}
        </Button>
      </div>
      {asking && (
        <Confirm
          title={t("web-account-delete-title", { name: me.name })}
          yes={t("web-account-delete-yes")}
          onConfirm={remove}
          onClose={() => setAsking(false)}
        >
          <p>{me.owner ? t("web-account-delete-owner") : t("web-account-delete-warning")}</p>
        </Confirm>
      )}
    </Card>
  );
}
