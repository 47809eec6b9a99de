import { useAction } from "../../api/action";
import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { usePaged } from "../../api/paged";
import { announce } from "../../shell/announce";
import { navigate } from "../../shell/router";
import { formatDate, t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Delete } from "../../ui/delete";

/** The banks and questions that can still be restored. With none, it is not shown. */
export function Removed() {
  const { items, more, reload } = usePaged((query) =>
    api.GET("/api/v1/removed", { params: { query } }),
  );
  if (!items?.length) return null;
  return (
    <details class="folded">
      <summary>{t("editor-removed")}</summary>
      <ul class="list">
        {items.map((removed) => (
          <Entry key={removed.id} removed={removed} onErased={reload} />
        ))}
      </ul>
      {more && <Button onClick={more}>{t("web-show-more")}</Button>}
    </details>
  );
}

function Entry({ removed, onErased }: { removed: Schema["Removed"]; onErased: () => void }) {
  const { id, name, what, expires_at } = removed;
  const params = { path: { id } };
  const { run } = useAction();
  const restore = async () => {
    const bank = await request(() => api.POST("/api/v1/removed/{id}/restore", { params }));
    if (!bank) return onErased();
    announce(t("removed-restored", { name: bank.name }));
    navigate(`/editor/${bank.id}`);
  };
  return (
    <li class="list-entry">
      <div class="user-text">
        <b>{name}</b>
        <p>{what}</p>
        <p class="muted">{t("web-kept-until", { date: formatDate(expires_at) })}</p>
      </div>
      <Button onClick={() => run(restore)}>{t("editor-restore")}</Button>
      <Delete
        label={t("editor-erase", { name })}
        warning={what}
        call={() => api.DELETE("/api/v1/removed/{id}", { params })}
        onDeleted={onErased}
      />
    </li>
  );
}
