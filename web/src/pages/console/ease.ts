import type { Schema } from "../../api/client";

/** The share of a question's answers that were right. One that counts for nobody comes after the easiest. */
export function ease({ answered, correct, kind, ...question }: Schema["ReportQuestion"]): number {
  const counts = answered && !question.void && !question.unscored && kind !== "nearest";
  return counts ? correct / answered : 2;
}
