import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import { api } from "../../api/client";
import { usePaged } from "../../api/paged";
import { closingSaid } from "../../shell/closing";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Pending } from "../../ui/pending";
import { setHomework } from "./next";

/** One class's, or all. */
export function HomeworkList({ of }: { of?: string }) {
  const { items, error, more } = usePaged((query) =>
    api.GET("/api/v1/homework", { params: { query: { ...query, class: of } } }),
  );
  return (
    <Card title={t("web-homework")}>
      {!items && <Pending error={error} />}
      {items?.length === 0 && <p class="muted">{t("web-homework-none")}</p>}
      {!!items?.length && (
        <ul class="list">
          {items.map((homework) => (
            <li key={homework.id}>
              <h3 class="user-text">
                <a href={`/homework/${homework.id}`}>{homework.title}</a>
              </h3>
              <p class="muted">{closingSaid(homework)}</p>
            </li>
          ))}
        </ul>
      )}
      {(more || !of) && (
        <div class="row">
          {!of && (
            <Button icon={plus} onClick={() => setHomework()}>
              {t("web-homework-set")}
            </Button>
          )}
          {more && <Button onClick={more}>{t("web-homework-more")}</Button>}
        </div>
      )}
    </Card>
  );
}
