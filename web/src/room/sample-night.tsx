import play from "@phosphor-icons/core/fill/play-fill.svg";
import { useAction } from "../api/action";
import { api } from "../api/client";
import { request } from "../api/failure";
import { BUILT_IN } from "../api/lists";
import { t } from "../shell/words";
import { Button } from "../ui/button";
import { openRoom } from "./open";

/** How many questions each round of the sample has. */
const TASTE = 2;

/** A taste of each round of the built-in pub night. */
export function SampleNight() {
  const { run, busy } = useAction();
  const open = async () => {
    const params = { path: { id: BUILT_IN } };
    const bank = await request(() => api.GET("/api/v1/banks/{id}", { params }));
    const night = bank?.pub_night?.flatMap((item) =>
      item.type === "questions" ? [{ ...item, count: TASTE }] : [],
    );
    if (night) await openRoom({ night });
  };
  return (
    <div class="row">
      <Button icon={play} aria-disabled={busy} onClick={() => run(open)}>
        {t("web-host-sample")}
      </Button>
      <p class="muted">{t("web-host-sample-hint")}</p>
    </div>
  );
}
