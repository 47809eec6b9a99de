import { useHome } from "../../api/profile";
import type { PageProps } from "../../shell/router";
import { t } from "../../shell/words";
import { AccountNeeded } from "../../ui/account-needed";
import { Pending } from "../../ui/pending";
import { Following } from "./following";
import { Setting } from "./setting";
import "./homework.css";

/** For the teacher: `/homework/new`, `/homework/ID`, and `/homework/ID/sheet` to print. */
export default function Homework({ id = "new", rest: [part] }: PageProps) {
  const home = useHome();
  if (!home) return <Pending />;
  if (!home.profile?.may_upload) {
    return (
      <AccountNeeded
        title={t("web-homework")}
        lead={t("web-homework-lead")}
        next={location.pathname}
      />
    );
  }
  return id === "new" ? <Setting /> : <Following key={id} id={id} part={part} />;
}
