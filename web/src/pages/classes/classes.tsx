import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { fetchClasses } from "../../api/lists";
import { useLoad } from "../../api/load";
import { refreshHome, useHome } from "../../api/profile";
import { nameOf, useUpload } from "../../api/upload";
import { navigate, type PageProps } from "../../shell/router";
import { t } from "../../shell/words";
import { AccountNeeded } from "../../ui/account-needed";
import { Card } from "../../ui/card";
import { NameDialog } from "../../ui/name-dialog";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { ClassPage } from "./class";
import { HomeworkList } from "./homework-list";
import { keepNotes, ListDrop } from "./pupils";
import "./classes.css";

/** `/classes/ID` is a mark book. After it come `pupils`, `homework`, `cards` or `pupil/CARD`. */
export default function Classes({ id, rest }: PageProps) {
  const home = useHome();
  if (!home) return <Pending />;
  if (!home.profile?.may_upload) {
    return <AccountNeeded title={t("web-classes")} lead={t("web-classes-lead")} next="/classes" />;
  }
  return id ? <ClassPage key={id} id={id} rest={rest} /> : <List />;
}

function List() {
  const { data, error } = useLoad(fetchClasses);
  return (
    <Page title={t("web-classes")} lead={t("web-classes-lead")}>
      {!data && <Pending error={error} />}
      {!!data?.length && (
        <Card>
          <ul class="list">
            {data.map(({ id, name, pupils }) => (
              <li key={id}>
                <h2 class="user-text">
                  <a href={`/classes/${id}`}>{name}</a>
                </h2>
                <p class="muted">
                  {t("web-class-size", { count: pupils.filter(({ left }) => !left).length })}
                </p>
              </li>
            ))}
          </ul>
        </Card>
      )}
      <NewClass />
      <HomeworkList />
    </Page>
  );
}

function NewClass() {
  const { progress, error, send, clear } = useUpload();
  const [chosen, setChosen] = useState<{ file: File; done: (isMade: boolean) => void }>();
  const close = (isMade: boolean) => {
    chosen?.done(isMade);
    setChosen(undefined);
    clear();
  };
  const make = async (file: File, name: string) => {
    const read = await send<Schema["ClassRead"]>("/api/v1/classes", file, { name });
    if (!read) return;
    close(true);
    keepNotes(read);
    refreshHome();
    navigate(`/classes/${read.class.id}/pupils`);
  };
  return (
    <Card title={t("web-class-new")}>
      <ListDrop
        progress={progress}
        onFile={(file) => new Promise((done) => setChosen({ file, done }))}
      />
      {chosen && (
        <NameDialog
          title={t("web-class-name")}
          name={chosen.file.name.startsWith(t("web-class-names")) ? "" : nameOf(chosen.file)}
          yes={t("web-class-make")}
          error={error?.message}
          onName={(name) => make(chosen.file, name)}
          onClose={() => close(false)}
        />
      )}
    </Card>
  );
}
