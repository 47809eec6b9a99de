import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import { api } from "../../api/client";
import { fetchLadders } from "../../api/lists";
import { useLoad } from "../../api/load";
import { t } from "../../shell/words";
import { LinkButton } from "../../ui/button";
import { Delete } from "../../ui/delete";
import { Pending } from "../../ui/pending";
import { Listing } from "./parts";
import { Play } from "./play";

export const useLadders = () => useLoad(fetchLadders);

export function Ladders() {
  const { data, error, reload } = useLadders();
  const own = data?.filter((ladder) => ladder.own);
  return (
    <Listing title={t("editor-my-ladders")} lead={t("editor-ladders-lead")}>
      <div class="row">
        <LinkButton tone="primary" icon={plus} href="/editor/ladders/new">
          {t("editor-new-ladder")}
        </LinkButton>
      </div>
      {!own && <Pending error={error} />}
      {own?.map(({ id, name, rungs }) => (
        <article key={id} class="card list-entry">
          <div class="user-text">
            <h2>
              <a href={`/editor/ladders/${id}`}>{name}</a>
            </h2>
            <p class="muted">
              {t("editor-ladder-summary", { count: rungs.length, top: rungs.at(-1)?.prize ?? "" })}
            </p>
          </div>
          <Play name={name} game={{ game: "quiz", ladder: id }} />
          <Delete
            label={t("editor-delete-ladder")}
            warning={name}
            call={() => api.DELETE("/api/v1/ladders/{id}", { params: { path: { id } } })}
            onDeleted={reload}
          />
        </article>
      ))}
    </Listing>
  );
}
