import { grouped } from "../shell/figures";
import { t } from "../shell/words";

const MOST_DIGITS = 21;

/** A number of any length in a few characters: a long one keeps its two ends. */
export function brief(number: string | bigint): string {
  const text = String(number);
  const digits = text.replace("-", "").length;
  if (digits <= MOST_DIGITS) return grouped(number);
  const ends = `${text.slice(0, text.length - digits + 4)}…${text.slice(-4)}`;
  return t("number-brief", { ends, digits });
}
