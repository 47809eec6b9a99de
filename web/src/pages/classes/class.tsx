import pencil from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import { useState } from "preact/hooks";
import { api } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { useGet } from "../../api/load";
import { refreshHome } from "../../api/profile";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Back } from "../../ui/back";
import { Button, IconButton, LinkButton } from "../../ui/button";
import { Delete } from "../../ui/delete";
import { NameDialog } from "../../ui/name-dialog";
import { Page } from "../../ui/page";
import { PendingPage } from "../../ui/pending";
import { Tabs } from "../../ui/tabs";
import { AnswerCards } from "./answer-cards";
import { Book } from "./book";
import { HomeworkList } from "./homework-list";
import { setHomework, teach } from "./next";
import { PupilPage } from "./pupil";
import { Pupils } from "./pupils";
import "../../ui/print.css";

export function ClassPage({ id, rest: [part, card] }: { id: string; rest: string[] }) {
  const params = { path: { id } };
  const { data, error, reload } = useGet(() => api.GET("/api/v1/classes/{id}", { params }));
  const [renaming, setRenaming] = useState(false);
  if (!data) return <PendingPage title={t("web-classes")} error={error} />;
  if (part === "cards") return <AnswerCards of={data} />;
  if (part === "pupil") return <PupilPage key={card} of={data} card={Number(card)} />;
  const rename = async (name: string, handling: Handling) => {
    if (
      !(await request(
        () => api.PATCH("/api/v1/classes/{id}", { params, body: { name } }),
        handling,
      ))
    )
      return;
    setRenaming(false);
    reload();
  };
  const here = `/classes/${id}`;
  const tabs = [
    [here, t("web-class-book")],
    [`${here}/pupils`, t("class-pupils")],
    [`${here}/homework`, t("web-homework")],
  ];
  return (
    <div class="paper">
      <Page title={data.name} wide>
        <div class="stack unprinted">
          <div class="row">
            <Button tone="primary" onClick={() => teach(id)}>
              {t("web-class-teach")}
            </Button>
            <Button onClick={() => setHomework(id)}>{t("web-homework-set")}</Button>
            <LinkButton href={`${here}/cards`}>{t("web-class-cards")}</LinkButton>
            <IconButton
              icon={pencil}
              label={t("web-class-rename")}
              onClick={() => setRenaming(true)}
            />
            <Delete
              label={t("web-class-delete")}
              warning={t("web-class-delete-warning", { name: data.name })}
              call={() => api.DELETE("/api/v1/classes/{id}", { params })}
              onDeleted={() => [refreshHome(), navigate("/classes")]}
            />
          </div>
          <Tabs label={data.name} tabs={tabs} />
        </div>
        {part === "pupils" ? (
          <Pupils of={data} onChange={reload} />
        ) : part === "homework" ? (
          <HomeworkList of={id} />
        ) : (
          <Book of={data} />
        )}
        <div class="unprinted">
          <Back href="/classes" label={t("web-classes")} />
        </div>
        {renaming && (
          <NameDialog
            title={t("web-class-rename")}
            name={data.name}
            yes={t("editor-save")}
            onName={rename}
            onClose={() => setRenaming(false)}
          />
        )}
      </Page>
    </div>
  );
}
