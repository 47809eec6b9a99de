import trash from "@phosphor-icons/core/bold/trash-bold.svg";
import { useState } from "preact/hooks";
import type { Call } from "../api/client";
import { type ApiError, unwrap } from "../api/client";
import { attempt } from "../api/failure";
import { announce } from "../shell/announce";
import { t } from "../shell/words";
import { IconButton } from "./button";
import { Confirm } from "./dialog";

/** A bin that asks first. */
export function Delete(props: {
  label: string;
  warning: string;
  restorable?: boolean;
  call: Call<unknown>;
  onDeleted: () => void;
}) {
  const [asking, setAsking] = useState(false);
  const confirm = async () => {
    setAsking(false);
    // What is gone already, as after a lost reply or in another tab, is as good as deleted.
    const remove = () =>
      unwrap(props.call).then(
        () => true,
        (error: ApiError) => error.code === "not_found" || Promise.reject(error),
      );
    if (!(await attempt(remove))) return;
    announce(t("editor-deleted"));
    // The button that had the focus goes with what it deleted.
    document.querySelector("h1")?.focus({ preventScroll: true });
    props.onDeleted();
  };
  return (
    <>
      <IconButton icon={trash} label={props.label} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={props.label}
          yes={t("editor-delete")}
          onConfirm={confirm}
          onClose={() => setAsking(false)}
        >
          <p class="user-text">{props.warning}</p>
          <p>{props.restorable ? t("editor-restorable") : t("editor-no-undo")}</p>
        </Confirm>
      )}
    </>
  );
}
