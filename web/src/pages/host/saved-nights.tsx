import { useState } from "preact/hooks";
import { type ApiError, api, type Schema } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { everyPage, useLoad } from "../../api/load";
import { announce } from "../../shell/announce";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Delete } from "../../ui/delete";
import { Confirm } from "../../ui/dialog";
import { NameDialog } from "../../ui/name-dialog";
import type { Item } from "./items";
import type { Part } from "./offer";

/** Keeping the night under a name, and taking up one that was kept. */
export function SavedNights({ choices, change, items }: Part & { items: Item[] }) {
  const { data: nights, reload } = useLoad(() =>
    everyPage((query) => api.GET("/api/v1/nights", { params: { query } })),
  );
  const [naming, setNaming] = useState(false);
  const [name, setName] = useState<string>();
  const [taken, setTaken] = useState(false);
  const save = async (name: string, replace: boolean, handling?: Handling) => {
    setName(name);
    const body = { name, replace, choices: { ...choices, night: items } };
    const onRefusal = (error: ApiError) =>
      error.code === "taken" ? setTaken(true) : handling?.onRefusal?.(error);
    if (!(await request(() => api.POST("/api/v1/nights", { body }), handling && { onRefusal })))
      return;
    setNaming(false);
    setTaken(false);
    announce(t("editor-saved"));
    reload();
  };
  const use = (night: Schema["Night"]) => {
    setName(night.name);
    change(night.choices);
    announce(t("web-night-loaded", { name: night.name }));
  };
  return (
    <>
      <Button class="unstretched" onClick={() => setNaming(true)}>
        {t("web-night-save")}
      </Button>
      {!!nights?.length && (
        <ul class="list" aria-label={t("web-night-saved")}>
          {nights.map((night) => (
            <li key={night.id} class="row">
              <Button class="user-text" onClick={() => use(night)}>
                {t("web-night-use", { name: night.name })}
              </Button>
              <Delete
                label={t("web-night-delete", { name: night.name })}
                warning={t("web-night-delete-warning")}
                call={() =>
                  api.DELETE("/api/v1/nights/{id}", { params: { path: { id: night.id } } })
                }
                onDeleted={reload}
              />
            </li>
          ))}
        </ul>
      )}
      {naming && !taken && (
        <NameDialog
          title={t("web-night-save")}
          name={name}
          yes={t("editor-save")}
          onName={(name, handling) => save(name, false, handling)}
          onClose={() => setNaming(false)}
        />
      )}
      {taken && name && (
        <Confirm
          title={t("web-night-save")}
          yes={t("web-night-replace")}
          onConfirm={() => save(name, true)}
          onClose={() => setTaken(false)}
        >
          <p class="user-text">{t("web-night-taken", { name })}</p>
        </Confirm>
      )}
    </>
  );
}
