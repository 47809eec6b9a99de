import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { useConsole } from "./context";

/** Those who wait for the host's yes. */
export function Newcomers() {
  return (
    <>
      <Returning />
      <Screened />
    </>
  );
}

function Returning() {
  const { controls, room, order } = useConsole();
  if (room.ended) return null;
  return controls.returning.map(({ name, in_use, contested }) => (
    <div key={name} class="stack desk-newcomers">
      <p role="status">
        <strong class="user-text">{t("web-desk-returning", { name })}</strong>{" "}
        {contested ? t("returning-contested") : in_use && t("returning-in-use")}
      </p>
      <div class="row">
        <Button
          tone="primary"
          disabled={contested}
          onClick={() => order({ type: "admit", name, admit: true })}
        >
          {t("web-desk-give-back")}
        </Button>
        <Button tone="quiet" onClick={() => order({ type: "admit", name, admit: false })}>
          {t("web-desk-refuse")}
        </Button>
      </div>
    </div>
  ));
}

function Screened() {
  const { controls, room, order } = useConsole();
  const { screening, waiting, newcomers } = controls;
  if (!screening || room.ended) return null;
  const why = {
    removal: t("web-desk-screening-removal"),
    flood: t("web-desk-screening-flood"),
    host: t("web-desk-screening-host"),
  }[screening];
  const answers = (name?: string) => (
    <div class="row">
      <Button onClick={() => order({ type: "admit", name, admit: true })}>
        {name ? t("web-desk-admit") : t("web-desk-admit-all", { count: waiting })}
      </Button>
      <Button tone="quiet" onClick={() => order({ type: "admit", name, admit: false })}>
        {name ? t("web-desk-refuse") : t("web-desk-refuse-all")}
      </Button>
    </div>
  );
  return (
    <section class="stack desk-newcomers" aria-label={t("web-desk-waiting", { count: waiting })}>
      <p role="status">
        {waiting > 0 && <strong>{t("web-desk-waiting", { count: waiting })}</strong>} {why}
      </p>
      {waiting > 1 && answers()}
      {waiting > 0 && (
        <ul class="desk-rows">
          {newcomers.map(({ name, removed_as }) => (
            <li key={name}>
              <span class="user-text">
                <bdi>{name}</bdi>{" "}
                {removed_as && (
                  <small class="muted">{t("web-desk-removed-as", { name: removed_as })}</small>
                )}
              </span>
              {answers(name)}
            </li>
          ))}
        </ul>
      )}
      <Button tone="quiet" onClick={() => order({ type: "screen", on: false })}>
        {t("web-desk-screening-stop")}
      </Button>
    </section>
  );
}
