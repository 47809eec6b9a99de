import pencil from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { useUpload } from "../../api/upload";
import { keep, kept } from "../../shell/kept";
import { t } from "../../shell/words";
import { Button, IconButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { DropZone } from "../../ui/drop-zone";
import { NameDialog } from "../../ui/name-dialog";
import { Notice } from "../../ui/notice";

/** What was said of a list as it was read, for the page of pupils. */
export const keepNotes = ({ class: { id }, notes }: Schema["ClassRead"]) =>
  keep(`class.${id}`, notes);

export function ListDrop(props: {
  progress?: number;
  error?: string;
  onFile: (file: File) => Promise<boolean>;
}) {
  return (
    <DropZone
      {...props}
      label={t("web-class-drop")}
      hint={t("web-class-drop-hint")}
      paste={{
        label: t("web-class-paste"),
        example: t("web-class-paste-example"),
        name: t("web-class-names"),
      }}
    />
  );
}

export function Pupils({
  of: { id, pupils },
  onChange,
}: {
  of: Schema["Class"];
  onChange: () => void;
}) {
  const { progress, error, send } = useUpload();
  const [renaming, setRenaming] = useState<Schema["Pupil"]>();
  const change = async (card: number, body: Schema["PupilChange"], handling?: Handling) => {
    const call = () =>
      api.PATCH("/api/v1/classes/{id}/pupils/{card}", { params: { path: { id, card } }, body });
    if (!(await request(call, handling))) return;
    setRenaming(undefined);
    onChange();
  };
  const add = async (file: File) => {
    const read = await send<Schema["ClassRead"]>(`/api/v1/classes/${id}/pupils`, file);
    if (!read) return false;
    keepNotes(read);
    onChange();
    return true;
  };
  return (
    <>
      {kept<string[]>(`class.${id}`)?.map((reason) => (
        <Notice key={reason} text={reason} />
      ))}
      <Card title={t("web-class-size", { count: pupils.filter(({ left }) => !left).length })}>
        <ul class="class-pupils">
          {pupils.map((pupil) => {
            const { card, name, left } = pupil;
            return (
              <li key={card} data-left={left}>
                <b title={t("class-card")}>{card}</b>
                <a href={`/classes/${id}/pupil/${card}`}>
                  <bdi>{name}</bdi>
                </a>
                <IconButton
                  icon={pencil}
                  label={t("web-pupil-rename", { name })}
                  onClick={() => setRenaming(pupil)}
                />
                <Button
                  tone="quiet"
                  aria-label={`${name}: ${left ? t("web-pupil-return") : t("web-pupil-leave")}`}
                  onClick={() => change(card, { left: !left })}
                >
                  {left ? t("web-pupil-return") : t("web-pupil-leave")}
                </Button>
              </li>
            );
          })}
        </ul>
        <p class="muted">{t("web-pupil-hint")}</p>
      </Card>
      <Card title={t("web-class-add")}>
        <ListDrop progress={progress} error={error?.message} onFile={add} />
      </Card>
      {renaming && (
        <NameDialog
          title={t("web-pupil-rename", { name: renaming.name })}
          name={renaming.name}
          yes={t("editor-save")}
          onName={(name, handling) => change(renaming.card, { name }, handling)}
          onClose={() => setRenaming(undefined)}
        />
      )}
    </>
  );
}
