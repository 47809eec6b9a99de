import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import { api, type Schema } from "../../api/client";
import type { Handling } from "../../api/failure";
import { request } from "../../api/failure";
import { useGet } from "../../api/load";
import { t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Bars } from "../../ui/charts";
import { Pending } from "../../ui/pending";
import { Refusal } from "../../ui/refusal";
import { Rich } from "../../ui/rich";
import { setHomework, teach } from "./next";

/** What a class got wrong lately; or one pupil; or in one quiz. */
export function Mistakes({ id, card, quiz }: { id: string; card?: number; quiz?: string }) {
  const params = { path: { id }, query: { card, quiz } };
  const { data, error } = useGet(() => api.GET("/api/v1/classes/{id}/mistakes", { params }));
  const [made, setMade] = useState<Schema["Bank"]>();
  const { run, refusal } = useAction();
  if (!data) return <Pending error={error} />;
  if (!data.topics.length) return null;
  const make = async (handling: Handling) => {
    const call = () => api.POST("/api/v1/classes/{id}/revision", { params });
    setMade((await request(call, handling)) ?? undefined);
  };
  return (
    <div class="class-mistakes">
      <Card title={t("web-mistakes")}>
        {!quiz && <p class="muted">{t("web-mistakes-hint")}</p>}
        {!data.questions.length && <p>{t("class-no-mistakes")}</p>}
        <div class="stack unprinted" role="status">
          {made && (
            <strong class="user-text">
              {t("web-revision-made", { name: made.name, count: made.questions })}
            </strong>
          )}
        </div>
        <Refusal message={refusal} />
        {data.questions.length > 0 && (
          <div class="row unprinted">
            {made ? (
              <>
                <Button tone="primary" onClick={() => teach(id, made.id)}>
                  {t("web-revision-teach")}
                </Button>
                <Button onClick={() => setHomework(id, made.id)}>{t("web-revision-set")}</Button>
                <LinkButton href={`/editor/${made.id}`}>{t("web-host-look-over")}</LinkButton>
              </>
            ) : (
              <Button onClick={() => run(make)}>{t("web-revision")}</Button>
            )}
          </div>
        )}
        <ol class="class-questions">
          {data.questions.map((one, at) => (
            <li key={at} class="user-text">
              <strong>
                <Rich text={one.text} />
              </strong>
              <p class="class-right">
                <Rich text={t("review-answer", { option: one.answer })} />
              </p>
              <p class="muted">
                {!card &&
                  `${t("web-report-right-of", { correct: one.correct, answered: one.asked })} · `}
                <Rich text={wrongly(one, !!card)} />
              </p>
            </li>
          ))}
        </ol>
      </Card>
      <Card title={t("web-topics")}>
        <Bars rows={data.topics} />
      </Card>
    </div>
  );
}

function wrongly(
  { commonest: text, gave_it: count }: Schema["Mistake"],
  isOnePupil: boolean,
): string {
  if (!text) return t("web-unanswered");
  return isOnePupil ? t("web-mistake-said", { text }) : t("web-mistake-commonest", { text, count });
}
