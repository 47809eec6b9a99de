import { api } from "../../api/client";
import type { Handling } from "../../api/failure";
import { useGet, useLoad } from "../../api/load";
import { withPass } from "../../api/pass";
import { keep } from "../../shell/kept";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Back } from "../../ui/back";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { GameForm } from "../host/form";
import { type Choices, fetchOffer, NO_OFFER } from "../host/offer";
import { nextGame, useConsole } from "./context";

export function NextGame() {
  const console = useConsole();
  const { code, scene } = console;
  const { data: present, error } = useGet(() =>
    api.GET("/api/v1/rooms/{code}/choices", withPass(console)),
  );
  const offer = useLoad(() => fetchOffer().catch(() => NO_OFFER));
  const go = async (choices: Choices, handling: Handling) => {
    // Left out, the room keeps its own, even one that this browser has no right to name.
    const body = { ...choices };
    for (const part of ["banks", "ladder", "deck"] as const) {
      if (String(body[part]) === String(present?.[part])) delete body[part];
    }
    if (!(await nextGame(console, body, handling))) return;
    keep(`next.${code}`, undefined);
    navigate(`/console/${code}`);
  };
  const between = scene.phase === "lobby" || scene.phase === "podium";
  return (
    <Page title={t("web-desk-another")} lead={t("web-desk-another-lead")} wide>
      <Back href={`/console/${code}`} label={t("web-desk-title")} />
      {!between && <p class="desk-notice">{t("web-desk-another-warning")}</p>}
      {present && offer.data ? (
        <GameForm
          name={`next.${code}`}
          offer={offer.data}
          onOffer={offer.reload}
          present={present}
          go={t("web-desk-another-yes")}
          onGo={go}
        />
      ) : (
        <Pending error={error} />
      )}
    </Page>
  );
}
