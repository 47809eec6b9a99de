import { useState } from "preact/hooks";
import type { Call } from "../../api/client";
import { api, type Schema } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { refreshHome } from "../../api/profile";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Card } from "../../ui/card";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Segmented } from "../../ui/segmented";
import { PasswordField } from "./password-field";

/** The page that sent the visitor here, as long as it is one of ours. */
function destination(): string {
  const next = new URLSearchParams(location.search).get("next") ?? "";
  return /^(\/[\w-]+)+$/.test(next) ? next : "/profile";
}

/** Making an account, or signing in to one. */
export function Entrance({ guest, open }: { guest?: Schema["Profile"]; open: boolean }) {
  const [wantsNew, setWantsNew] = useState(!!guest);
  const [name, setName] = useState("");
  const [password, setPassword] = useState("");
  const making = wantsNew && open;
  const body = { name, password };
  const enter = async (handling: Handling) => {
    const call: Call<unknown> = () =>
      making
        ? api.POST("/api/v1/profiles/me/account", { body })
        : api.POST("/api/v1/sessions", { body });
    if ((await request(call, handling)) === undefined) return;
    const next = destination();
    await refreshHome();
    navigate(next);
  };
  return (
    <Card>
      {open ? (
        <Segmented
          label={t("web-account-which")}
          choices={[
            { value: true, label: t("web-account-new") },
            { value: false, label: t("web-account-have") },
          ]}
          value={making}
          onValue={setWantsNew}
        />
      ) : (
        <p>{t("web-account-closed")}</p>
      )}
      <Form
        key={making}
        submit={making ? t("web-account-make") : t("web-nav-sign-in")}
        onSubmit={enter}
      >
        {guest && <p>{t("web-account-keeps-history")}</p>}
        <Field
          label={t("column-name")}
          value={name}
          onValue={setName}
          autocomplete="username"
          autocapitalize="off"
          required
        />
        <PasswordField
          label={t("web-account-password")}
          fresh={making}
          value={password}
          onValue={setPassword}
        />
      </Form>
    </Card>
  );
}
