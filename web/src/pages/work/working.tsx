import { useEffect, useState } from "preact/hooks";
import { type ApiError, api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { type Pass, withPass } from "../../api/pass";
import { closingSaid } from "../../shell/closing";
import { formatTime, language, t } from "../../shell/words";
import { Review } from "../../stage/review";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Refusal } from "../../ui/refusal";
import { Answering } from "./answering";

interface Props extends Pass {
  info: Schema["WorkInfo"];
  onInfo: () => void;
  onLeave: () => void;
  /** The name is no longer this browser's. */
  onLost: (why: string) => void;
}

/** One pupil's tries: before, during and after. */
export function Working({ code, token, info, onInfo, onLeave, onLost }: Props) {
  const [state, setState] = useState<{ work: Schema["Work"]; at: number }>();
  const [name, setName] = useState("");
  const [refusal, setRefusal] = useState<string>();
  const call = withPass({ code, token });
  const show = (work?: Schema["Work"] | null) => {
    if (work) setState({ work, at: performance.now() });
    if (work && !work.page) onInfo();
    return !!work;
  };
  const onRefusal = ({ code, message }: ApiError) => {
    if (code === "forbidden") onLost(message);
    // Another tab has moved on, the time is up, or this move was stored already.
    else if (code === "stale") look();
    else setRefusal(message);
  };
  const look = async (question?: number) => {
    const get = () =>
      api.GET("/api/v1/work/{code}/page", {
        ...call,
        params: { ...call.params, query: { question } },
      });
    const work = await request(get, { repeatable: true, onRefusal });
    if (work) setName(work.name);
    setRefusal(undefined);
    show(work);
  };
  useEffect(() => void look(state?.work.page?.index), [language.value]);
  if (!state) return refusal ? <Page title={info.title} lead={refusal} /> : <Pending />;
  const { work, at } = state;
  const send = async (move: Schema["WorkMove"]) => {
    const body = { number: work.tries + Number(move.type === "begin"), move };
    setRefusal(undefined);
    return show(
      await request(() => api.POST("/api/v1/work/{code}/moves", { ...call, body }), {
        repeatable: true,
        onRefusal,
      }),
    );
  };
  if (work.page) {
    const place = `${code}.${token}.${work.tries}.${work.page.index}`;
    return (
      <Answering
        key={place}
        {...{ code, place, name, at, send, look, refusal }}
        title={info.title}
        page={work.page}
      />
    );
  }
  const { terms, closed } = info;
  const time = formatTime(info.closes_at);
  const hasDone = work.tries > 0 || !work.may_begin;
  return (
    <Page title={info.title} lead={`${name} · ${closingSaid(info)}`}>
      <Card class="card-centred">
        {typeof work.mark === "number" && (
          <p class="card-score">
            {work.mark} <small>/ {terms.out_of}</small>
          </p>
        )}
        {hasDone && !closed && <h2>{t("web-work-handed-in")}</h2>}
        {closed && !work.review.length && <p>{t("web-work-missed")}</p>}
        {!hasDone && (
          <p>
            {t("editor-question-count", { count: terms.questions })}.{" "}
            {terms.minutes ? t("web-work-timed", { count: terms.minutes }) : t("web-work-untimed")}
          </p>
        )}
        {terms.showing === "at_close" && !closed && (
          <p class="muted">{t("web-work-later", { time })}</p>
        )}
        {work.may_begin && terms.tries > 1 && (
          <p class="muted">{t("web-work-tries", { count: terms.tries - work.tries })}</p>
        )}
        <Refusal message={refusal} />
        {work.may_begin && (
          <Button tone={hasDone ? "plain" : "primary"} big onClick={() => send({ type: "begin" })}>
            {hasDone ? t("web-work-again") : t("web-work-begin")}
          </Button>
        )}
      </Card>
      {work.review.length > 0 && <Review reveals={work.review} room={code} />}
      <Button tone="quiet" onClick={onLeave}>
        {t("web-work-someone-else")}
      </Button>
    </Page>
  );
}
