import { useAction } from "../../api/action";
import { api, type Schema } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { useLoad } from "../../api/load";
import { refreshHome } from "../../api/profile";
import { keep, useChoices } from "../../shell/kept";
import { keepNotices } from "../../shell/notices";
import { navigate } from "../../shell/router";
import { newToken } from "../../shell/token";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field, Select } from "../../ui/field";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Refusal } from "../../ui/refusal";
import { Segmented } from "../../ui/segmented";
import { type Choices, fetchOffer, type Offer, stillOffered } from "../host/offer";
import { Questions } from "../host/questions";
import { WhichClass } from "../host/which-class";
import { instant, LimitFields, localTime } from "./terms";
import "../host/host.css";

type Draft = Choices & {
  key: string;
  title: string;
  closes: string;
  minutes: number | null;
  showing: Schema["Showing"];
};

const USUAL_DAYS = 7;

function usual(): Draft {
  const closes = new Date();
  closes.setDate(closes.getDate() + USUAL_DAYS);
  closes.setHours(23, 59);
  return {
    key: newToken(),
    title: "",
    closes: localTime(closes),
    tries: 1,
    minutes: null,
    showing: "at_close",
  };
}

export function Setting() {
  const { data, error, reload } = useLoad(fetchOffer);
  return (
    <Page title={t("web-homework-set")} lead={t("web-homework-lead")} wide>
      {data ? <HomeworkForm offer={data} onOffer={reload} /> : <Pending error={error} />}
    </Page>
  );
}

function HomeworkForm({ offer, onOffer }: { offer: Offer; onOffer: () => void }) {
  const [draft, change] = useChoices<Draft>("homework", (last) => ({
    ...usual(),
    ...stillOffered(last ?? {}, offer),
  }));
  const { run, refusal } = useAction();
  const set = async (handling: Handling) => {
    const { key, title, banks, categories, questions, tries, minutes, showing } = draft;
    const body = {
      key,
      title,
      banks,
      categories,
      questions,
      tries,
      minutes,
      showing,
      class: draft.class,
      closes_at: instant(draft.closes),
    };
    change({ key });
    const made = await request(() => api.POST("/api/v1/homework", { body }), handling);
    if (!made) return;
    keep("homework", undefined);
    keepNotices(made.id, made.notices);
    refreshHome();
    navigate(`/homework/${made.id}`, { replace: true });
  };
  const part = { offer, onOffer, choices: draft, change };
  const clocks = [5, 10, 15, 20, 30, 45, 60, 90].map((count) => ({
    value: count,
    label: t("web-homework-minutes", { count }),
  }));
  return (
    <div class="host-form stack">
      <WhichClass {...part} nobody={t("web-homework-anyone")} />
      <div class="host-columns">
        <Questions {...part} />
        <Card title={t("web-homework-terms")}>
          <Field
            label={t("web-homework-title")}
            hint={t("web-homework-title-hint")}
            value={draft.title}
            onValue={(title) => change({ title })}
          />
          <Field
            label={t("web-host-count-quiz")}
            hint={t("web-host-count-quiz-hint")}
            type="number"
            min={1}
            value={draft.questions || ""}
            onValue={(count) => change({ questions: Math.max(0, Math.trunc(Number(count))) })}
          />
          <LimitFields closes={draft.closes} tries={draft.tries ?? 1} change={change} />
          <Segmented<Schema["Showing"]>
            label={t("web-homework-showing")}
            choices={[
              { value: "at_close", label: t("web-homework-at-close") },
              { value: "at_hand_in", label: t("web-homework-at-hand-in") },
              { value: "at_once", label: t("web-homework-at-once") },
            ]}
            value={draft.showing}
            onValue={(showing) => change({ showing })}
          />
          <Select<number | null>
            label={t("web-homework-clock")}
            choices={[{ value: null, label: t("web-homework-no-clock") }, ...clocks]}
            value={draft.minutes}
            onValue={(minutes) => change({ minutes })}
          />
        </Card>
      </div>
      <div class="dock host-dock">
        <Refusal message={refusal} />
        <Button tone="primary" big onClick={() => run(set)}>
          {t("web-homework-go")}
        </Button>
      </div>
    </div>
  );
}
