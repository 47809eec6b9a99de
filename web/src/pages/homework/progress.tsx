import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Delete } from "../../ui/delete";
import { Dialog } from "../../ui/dialog";
import { Table } from "../../ui/table";

type Pupil = Schema["PupilProgress"];

function stateOf({ tries, answered, done, on_paper }: Pupil, count: number): string {
  if (on_paper) return t("web-homework-on-paper");
  if (!tries) return t("web-homework-not-begun");
  const state =
    done && answered === count
      ? t("web-homework-done")
      : t("web-homework-so-far", { answered, count });
  return tries > 1 ? `${state} · ${t("web-work-try", { number: tries })}` : state;
}

export function Progress({
  of: { listing, pupils, terms },
  onChange,
}: {
  of: Schema["Homework"];
  onChange: () => void;
}) {
  const [chosen, setChosen] = useState<Pupil>();
  const title = t("web-homework-progress", {
    done: pupils.filter(({ done }) => done).length,
    count: pupils.length,
  });
  const params = { path: { id: listing.id, number: chosen?.number ?? 0 } };
  const done = () => [setChosen(undefined), onChange()];
  const free = async () => {
    await request(() => api.DELETE("/api/v1/homework/{id}/pupils/{number}/device", { params }), {
      repeatable: true,
    });
    done();
  };
  return (
    <Card title={title} class="homework-progress">
      {pupils.length > 0 && (
        <Table label={title}>
          <thead>
            <tr>
              <th>{t("column-name")}</th>
              <th>{t("report-answered")}</th>
              <th class="figure">{t("homework-mark-of", { most: terms.out_of })}</th>
            </tr>
          </thead>
          <tbody>
            {pupils.map((pupil) => (
              <tr key={pupil.number}>
                <th scope="row">
                  {pupil.taken || pupil.answered ? (
                    <button type="button" onClick={() => setChosen(pupil)}>
                      <bdi>{pupil.name}</bdi>
                    </button>
                  ) : (
                    <bdi>{pupil.name}</bdi>
                  )}
                </th>
                <td class={pupil.answered ? undefined : "muted"}>
                  {stateOf(pupil, terms.questions)}
                </td>
                <td class="figure">{pupil.mark}</td>
              </tr>
            ))}
          </tbody>
        </Table>
      )}
      {chosen && (
        <Dialog title={chosen.name} onClose={() => setChosen(undefined)}>
          <p>{t("web-homework-free-hint")}</p>
          <div class="row">
            {chosen.taken && <Button onClick={free}>{t("web-class-free")}</Button>}
            <Delete
              label={t("web-homework-clear")}
              warning={t("web-homework-clear-warning", { name: chosen.name })}
              call={() => api.DELETE("/api/v1/homework/{id}/pupils/{number}", { params })}
              onDeleted={done}
            />
          </div>
        </Dialog>
      )}
    </Card>
  );
}
