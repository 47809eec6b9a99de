import { formatTime, t } from "./words";

/** Until when a homework is open, or when it closed. */
export function closingSaid({ closed, closes_at }: { closed: boolean; closes_at: string }): string {
  const time = formatTime(closes_at);
  return closed ? t("web-homework-closed", { time }) : t("web-homework-until", { time });
}
