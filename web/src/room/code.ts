function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A code as people type it: in either case or width, with blanks, or as the end of a link. */
export function readCode(typed: string): string {
  const plain = unescaped(typed).normalize("NFKC");
  const code = /\/(?:join|work)\/([^/?#]+)/i.exec(plain)?.[1] ?? plain;
  return code.replace(/[^\p{L}\p{N}]/gu, "").toUpperCase();
}

const HOMEWORK_CODE_LENGTH = 10;

/** A homework's code is longer than a room's, so both can be typed in one place. */
export const isHomeworkCode = (code: string): boolean => code.length === HOMEWORK_CODE_LENGTH;
