import type { ComponentChildren } from "preact";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

interface Props {
  /** What the other change made of it. */
  children: ComponentChildren;
  onMine: () => void;
  onTheirs: () => void;
  onClose: () => void;
}

/** What is being saved was changed in another tab or browser meanwhile. Neither goes unasked. */
export function Conflict({ children, onMine, onTheirs, onClose }: Props) {
  return (
    <Dialog title={t("editor-conflict")} onClose={onClose}>
      <p>{t("editor-conflict-advice")}</p>
      <div class="card user-text">{children}</div>
      <Button onClick={onTheirs}>{t("editor-keep-theirs")}</Button>
      <Button tone="danger" onClick={onMine}>
        {t("editor-keep-mine")}
      </Button>
    </Dialog>
  );
}
