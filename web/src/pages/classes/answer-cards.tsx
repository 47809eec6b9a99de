import printer from "@phosphor-icons/core/bold/printer-bold.svg";
import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { everyPage, useLoad } from "../../api/load";
import { t } from "../../shell/words";
import { letter } from "../../stage/letters";
import { Back } from "../../ui/back";
import { Button } from "../../ui/button";
import { Cells } from "../../ui/cells";
import { Select } from "../../ui/field";
import { Heading } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { Segmented } from "../../ui/segmented";
import "./answer-cards.css";

/** In cells. The camera needs a clear one all round the pattern, and the letters stand beyond that. */
const MARGIN = 1.75;
const EDGES = [0, 1, 2, 3];

export function AnswerCards({ of: { id, name } }: { of: Schema["Class"] }) {
  const { data, error } = useLoad(() =>
    everyPage((query) =>
      api.GET("/api/v1/classes/{id}/cards", { params: { path: { id }, query } }),
    ),
  );
  const [each, setEach] = useState(2);
  const [only, setOnly] = useState(0);
  if (!data) return <Pending error={error} />;
  const names = data.map(({ card, name }) => ({ value: card, label: name }));
  return (
    <div class="page page-wide stack paper">
      <div class="stack unprinted">
        <Heading title={t("web-class-cards")} class="page-title" />
        <p class="muted">{t("web-cards-print-hint")}</p>
        <div class="controls">
          <Segmented
            label={t("web-cards-each")}
            choices={[2, 1].map((value) => ({ value, label: String(value) }))}
            value={each}
            onValue={setEach}
          />
          <Select
            label={t("web-class-for")}
            choices={[{ value: 0, label: name }, ...names]}
            value={only}
            onValue={setOnly}
          />
        </div>
        <div class="row">
          <Back href={`/classes/${id}`} label={name} />
          <Button tone="primary" icon={printer} onClick={() => print()}>
            {t("web-sheet-print")}
          </Button>
        </div>
      </div>
      <div class="answer-cards" data-each={each}>
        {data
          .filter(({ card }) => !only || card === only)
          .map((card) => (
            <AnswerCard key={card.card} {...card} />
          ))}
      </div>
    </div>
  );
}

/** Every edge looks the same but for its small letter, so a neighbour cannot tell which is up. */
function AnswerCard({ card, name, cells }: Schema["AnswerCard"]) {
  const [side, middle] = [cells.length + 2 * MARGIN, cells.length / 2];
  return (
    <svg
      viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`}
      role="img"
      aria-label={`${card} ${name}`}
    >
      <Cells rows={cells} />
      {EDGES.map((edge) => (
        <g key={edge} transform={`rotate(${90 * edge} ${middle} ${middle})`}>
          <text x={middle} y={-1.1} class="answer-letter">
            {letter(edge)}
          </text>
          <text x={middle} y={-1.47}>{`${card} · ${name}`}</text>
        </g>
      ))}
    </svg>
  );
}
