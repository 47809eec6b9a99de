import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { useGet } from "../../api/load";
import { closingSaid } from "../../shell/closing";
import { keptNotices } from "../../shell/notices";
import { navigate } from "../../shell/router";
import { t } from "../../shell/words";
import { Back } from "../../ui/back";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Delete } from "../../ui/delete";
import { Confirm, Dialog } from "../../ui/dialog";
import { Downloads } from "../../ui/downloads";
import { Form } from "../../ui/form";
import { Groups } from "../../ui/groups";
import { Notice } from "../../ui/notice";
import { Page } from "../../ui/page";
import { PendingPage } from "../../ui/pending";
import { Rich } from "../../ui/rich";
import { PupilLink } from "./link";
import { Papers } from "./papers";
import { Progress } from "./progress";
import { Sheet } from "./sheet";
import { instant, LimitFields, localTime } from "./terms";

type Homework = Schema["Homework"];

/** A homework as it goes on, and afterwards. */
export function Following({ id, part }: { id: string; part?: string }) {
  const params = { path: { id } };
  const { data, error, reload } = useGet(() => api.GET("/api/v1/homework/{id}", { params }), [], {
    refreshWhile: ({ listing }) => !listing.closed && !part,
  });
  const [dialog, setDialog] = useState<"limits" | "close" | "papers">();
  if (!data) return <PendingPage title={t("web-homework")} error={error} />;
  if (part === "sheet") return <Sheet of={data} />;
  const { listing, class_name } = data;
  const done = () => [setDialog(undefined), reload()];
  const close = async () => {
    await request(
      () => api.PATCH("/api/v1/homework/{id}", { params, body: { closes_at: listing.set_at } }),
      { repeatable: true },
    );
    done();
  };
  const when = closingSaid(listing);
  const back = listing.class ? `/classes/${listing.class}` : "/classes";
  return (
    <Page title={listing.title} lead={`${class_name ?? t("web-homework-anyone")} · ${when}`} wide>
      {keptNotices(id).map((reason) => (
        <Notice key={reason} text={reason} />
      ))}
      <div class="row">
        {!listing.closed && (
          <Button onClick={() => setDialog("close")}>{t("web-homework-close")}</Button>
        )}
        <Button onClick={() => setDialog("limits")}>{t("web-homework-change")}</Button>
        <LinkButton href={`/homework/${id}/sheet`}>{t("web-homework-sheet")}</LinkButton>
        <Button onClick={() => setDialog("papers")}>{t("web-papers")}</Button>
        <Downloads from={`/api/v1/homework/${id}/file`} />
        <Delete
          label={t("web-homework-delete")}
          warning={t("web-homework-delete-warning")}
          call={() => api.DELETE("/api/v1/homework/{id}", { params })}
          onDeleted={() => navigate(back)}
        />
      </div>
      <div class="homework-columns">
        <div class="stack">
          {!listing.closed && <PupilLink of={data} onChange={reload} />}
          <Answers of={data} onChange={reload} />
        </div>
        <Progress of={data} onChange={reload} />
      </div>
      <Back href={back} label={class_name ?? t("web-classes")} />
      {dialog === "limits" && <Changing of={data} onClose={done} />}
      {dialog === "papers" && <Papers of={data} onClose={done} />}
      {dialog === "close" && (
        <Confirm
          title={t("web-homework-close")}
          yes={t("web-homework-close")}
          onConfirm={close}
          onClose={done}
        >
          <p>{t("web-homework-close-warning")}</p>
        </Confirm>
      )}
    </Page>
  );
}

function Changing({ of: { listing, terms }, onClose }: { of: Homework; onClose: () => void }) {
  const [limits, setLimits] = useState({
    closes: localTime(new Date(listing.closes_at)),
    tries: terms.tries,
  });
  const save = async (handling: Handling) => {
    const body = { closes_at: instant(limits.closes), tries: limits.tries };
    const call = () =>
      api.PATCH("/api/v1/homework/{id}", { params: { path: { id: listing.id } }, body });
    if ((await request(call, handling)) !== undefined) onClose();
  };
  return (
    <Dialog title={t("web-homework-change")} onClose={onClose}>
      <Form submit={t("editor-save")} onSubmit={save}>
        <LimitFields {...limits} change={(part) => setLimits({ ...limits, ...part })} />
      </Form>
    </Dialog>
  );
}

/** It is folded away, since the link beside it may be on the class's screen. */
function Answers({ of: { listing, questions }, onChange }: { of: Homework; onChange: () => void }) {
  const rule = async (question: number, text: string, accept: boolean) => {
    const call = { params: { path: { id: listing.id } }, body: { question, text, accept } };
    await request(() => api.POST("/api/v1/homework/{id}/rulings", call), { repeatable: true });
    onChange();
  };
  const near = questions
    .flatMap(({ marking }) => marking.groups)
    .filter((group) => group.near && !group.ruled).length;
  return (
    <Card title={t("editor-questions")}>
      <details class="folded" open={listing.closed || undefined}>
        <summary>
          {near ? t("web-homework-near", { count: near }) : t("web-homework-answers")}
        </summary>
        <ol class="homework-questions">
          {questions.map(({ asked, answer, correct, answered, marking }, index) => (
            <li key={index}>
              <strong class="user-text">
                <Rich text={asked.text} />
              </strong>
              {asked.kind !== "poll" && (
                <p class="muted user-text">
                  <Rich text={t("review-answer", { option: answer })} /> ·{" "}
                  {t("web-report-right-of", { correct, answered })}
                </p>
              )}
              {marking.groups.length > 0 && (
                <Groups marking={marking} onRuling={(text, accept) => rule(index, text, accept)} />
              )}
            </li>
          ))}
        </ol>
      </details>
    </Card>
  );
}
