import { language } from "./words";

/** A count typed in Latin, full-width or Devanagari digits; anything else is `NaN`. */
export function readCount(typed: string): number {
  const digits = typed
    .normalize("NFKC")
    .trim()
    .replace(/[०-९]/g, (digit) => String("०१२३४५६७८९".indexOf(digit)));
  return /^\d+$/.test(digits) ? Number(digits) : Number.NaN;
}

/** A whole number with or without a sign, in any of our scripts. */
export function readPoints(typed: string): number | undefined {
  const plain = typed.normalize("NFKC").replace(/[\s,]/g, "");
  const [, sign, digits = ""] = /^([-−ー]?)\+?(.+)$/.exec(plain) ?? [];
  const size = digits ? readCount(digits) : Number.NaN;
  return Number.isSafeInteger(size) ? (sign ? -size : size) : undefined;
}

export const grouped = (number: string | number | bigint): string =>
  BigInt(number).toLocaleString(language.value);
