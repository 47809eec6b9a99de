import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { BUILT_IN, fetchBanks } from "../../api/lists";
import { useLoad } from "../../api/load";
import { navigate } from "../../shell/router";
import { language, t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { NameDialog } from "../../ui/name-dialog";
import { Pending } from "../../ui/pending";
import { Import } from "./import";
import { Listing } from "./parts";
import { Play } from "./play";
import { Removed } from "./removed";

async function create(name: string, handling: Handling): Promise<void> {
  const bank = await request(() => api.POST("/api/v1/banks", { body: { name } }), handling);
  if (bank) navigate(`/editor/${bank.id}`);
}

export function Banks() {
  const { data, error } = useLoad(fetchBanks);
  const [naming, setNaming] = useState(false);
  const own = data?.filter((bank) => bank.own);
  const shared = data?.filter((bank) => !bank.own && bank.id !== BUILT_IN);
  return (
    <Listing title={t("web-nav-editor")} lead={t("editor-lead")}>
      <Import />
      <div class="row">
        <LinkButton icon={download} href={`/api/v1/banks/template?lang=${language.value}`}>
          {t("editor-template")}
        </LinkButton>
        <Button icon={plus} onClick={() => setNaming(true)}>
          {t("editor-new-bank")}
        </Button>
      </div>
      {!data && <Pending error={error} />}
      {!!own?.length && <List title={t("editor-own-banks")} banks={own} />}
      {!!shared?.length && <List title={t("editor-shared-banks")} banks={shared} />}
      <Removed />
      {naming && (
        <NameDialog
          title={t("editor-new-bank")}
          yes={t("editor-create")}
          onName={create}
          onClose={() => setNaming(false)}
        />
      )}
    </Listing>
  );
}

export function summary({ questions, own, shared, others_host, owner }: Schema["Bank"]): string {
  const sharing = others_host ? t("editor-shared-hosting") : t("editor-shared");
  const access = own
    ? shared
      ? sharing
      : t("editor-private")
    : others_host
      ? sharing
      : t("editor-play-only");
  const whose = owner && t("editor-shared-by", { name: owner });
  return [t("editor-question-count", { count: questions }), whose, access]
    .filter(Boolean)
    .join(" · ");
}

function List({ title, banks }: { title: string; banks: Schema["Bank"][] }) {
  return (
    <Card title={title}>
      <ul class="list">
        {banks.map((bank) => (
          <li key={bank.id} class="list-entry">
            <div class="user-text">
              <h3>{bank.own ? <a href={`/editor/${bank.id}`}>{bank.name}</a> : bank.name}</h3>
              <p class="muted">{summary(bank)}</p>
            </div>
            {bank.questions > 0 && (
              <Play name={bank.name} game={{ game: "quiz", banks: [bank.id], whole: true }} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
