import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import pencil from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import users from "@phosphor-icons/core/bold/users-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { announce } from "../../shell/announce";
import { navigate } from "../../shell/router";
import { language, t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Delete } from "../../ui/delete";
import { Confirm, Dialog } from "../../ui/dialog";
import { NameDialog } from "../../ui/name-dialog";
import { Switch } from "../../ui/segmented";

/** What can be done to a bank as a whole. */
export function BankTools({ bank, onChange }: { bank: Schema["Bank"]; onChange: () => void }) {
  const [open, setOpen] = useState<"rename" | "share" | "export">();
  const close = () => setOpen(undefined);
  const params = { path: { id: bank.id } };
  const change = async (body: Schema["BankChange"], handling?: Handling) => {
    if (!(await request(() => api.PATCH("/api/v1/banks/{id}", { params, body }), handling))) return;
    close();
    announce(t("editor-saved"));
    onChange();
  };
  const leave = () => {
    navigate("/editor", { replace: true });
  };
  return (
    <div class="row editor-tools">
      <Button icon={users} onClick={() => setOpen("share")}>
        {t("editor-share")}
      </Button>
      {bank.questions > 0 && (
        <Button icon={download} onClick={() => setOpen("export")}>
          {t("editor-export")}
        </Button>
      )}
      <Button icon={pencil} onClick={() => setOpen("rename")}>
        {t("editor-rename")}
      </Button>
      <Delete
        label={t("editor-delete-bank")}
        warning={t("editor-delete-bank-warning", { name: bank.name })}
        restorable
        call={() => api.DELETE("/api/v1/banks/{id}", { params })}
        onDeleted={leave}
      />
      {open === "rename" && (
        <NameDialog
          title={t("editor-rename")}
          name={bank.name}
          yes={t("editor-save")}
          onName={(name, handling) => change({ name }, handling)}
          onClose={close}
        />
      )}
      {open === "share" && <Share bank={bank} onShare={change} onClose={close} />}
      {open === "export" && <Export id={bank.id} onClose={close} />}
    </div>
  );
}

function Share(props: {
  bank: Schema["Bank"];
  onShare: (change: Schema["BankChange"]) => void;
  onClose: () => void;
}) {
  const { bank, onShare, onClose } = props;
  const [shared, setShared] = useState(bank.shared);
  const [others_host, setHosting] = useState(bank.others_host);
  const save = () => {
    onClose();
    onShare({ shared, others_host });
  };
  return (
    <Confirm title={t("editor-share")} yes={t("editor-save")} onConfirm={save} onClose={onClose}>
      <Switch label={t("editor-share-play")} on={shared} onValue={setShared} />
      <p class="muted">{shared ? t("editor-share-meaning") : t("editor-unshare-meaning")}</p>
      {shared && (
        <>
          <Switch label={t("editor-share-host")} on={others_host} onValue={setHosting} />
          <p class="muted">{t("editor-share-host-meaning")}</p>
        </>
      )}
    </Confirm>
  );
}

function Export({ id, onClose }: { id: string; onClose: () => void }) {
  const formats = [
    ["xlsx", "Excel (.xlsx)", t("editor-export-xlsx")],
    ["csv", "CSV", t("editor-export-csv")],
    ["zip", "CSV + ZIP", t("editor-export-zip")],
    ["gift", "Moodle (GIFT)", t("editor-export-gift")],
    ["json", "JSON", t("editor-export-json")],
  ];
  return (
    <Dialog title={t("editor-export")} onClose={onClose}>
      {formats.map(([format, name, holds]) => (
        <div key={format} class="field-notes">
          <LinkButton
            icon={download}
            href={`/api/v1/banks/${id}/export?format=${format}&lang=${language.value}`}
          >
            {name}
          </LinkButton>
          <p class="muted">{holds}</p>
        </div>
      ))}
    </Dialog>
  );
}
