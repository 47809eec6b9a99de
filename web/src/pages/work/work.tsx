import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { useGet } from "../../api/load";
import { withPass } from "../../api/pass";
import { readCode } from "../../room/code";
import { closingSaid } from "../../shell/closing";
import type { PageProps } from "../../shell/router";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Field } from "../../ui/field";
import { Form } from "../../ui/form";
import { Names } from "../../ui/names";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { forget, held, setPresent, tokenFor } from "./device";
import { Working } from "./working";
import "./work.css";

/** A pupil's homework. */
export default function Work({ id }: PageProps) {
  const code = readCode(id ?? "") || "-";
  const [token, setToken] = useState(held(code).present);
  const [refusal, setRefusal] = useState<string>();
  const {
    data: info,
    error,
    reload,
  } = useGet(() => api.GET("/api/v1/work/{code}", { params: { path: { code } } }), [code], {
    refreshWhile: ({ names }) => !token && !!names?.length,
  });
  if (!info) return error ? <Page title={t("web-homework")} lead={error.message} /> : <Pending />;
  const open = (next?: string, why?: string) => {
    setPresent(code, next);
    setToken(next);
    setRefusal(why);
    reload();
  };
  if (token) {
    const lost = (why: string) => [forget(code, token), open(undefined, why)];
    return (
      <Working
        key={token}
        code={code}
        token={token}
        info={info}
        onInfo={reload}
        onLeave={() => open()}
        onLost={lost}
      />
    );
  }
  const take = async (name: string) => {
    const token = tokenFor(code, name);
    const call = () =>
      api.POST("/api/v1/work/{code}/names", { ...withPass({ code, token }), body: { name } });
    const onRefusal = ({ message }: Error) => [forget(code, token), open(undefined, message)];
    if (await request(call, { repeatable: true, onRefusal })) open(token);
  };
  const own = held(code).tokens.map(([name]) => name);
  return (
    <Page title={info.title} lead={closingSaid(info)}>
      {own.length > 0 && (
        <div class="row">
          {own.map((name) => (
            <Button key={name} onClick={() => take(name)}>
              {t("web-work-go-on-as", { name })}
            </Button>
          ))}
        </div>
      )}
      {!info.closed && <Naming names={info.names} error={refusal} onName={take} />}
    </Page>
  );
}

function Naming({
  names,
  error,
  onName,
}: {
  names?: Schema["ListedName"][] | null;
  error?: string;
  onName: (name: string) => Promise<void>;
}) {
  const [name, setName] = useState("");
  if (names) return <Names names={names} error={error} onName={onName} />;
  return (
    <Form onSubmit={() => onName(name.trim())}>
      <Field
        label={t("web-room-name")}
        hint={t("web-work-name-hint")}
        error={error}
        required
        value={name}
        onValue={setName}
      />
      <Button type="submit" tone="primary" big>
        {t("web-work-go-on")}
      </Button>
    </Form>
  );
}
