import { keep, kept } from "./kept";

/** What the server said of a room or a homework as it was set up, for the page that follows. */
export const keepNotices = (code: string, notices: string[]) => keep(`notices.${code}`, notices);

export const keptNotices = (code: string) => kept<string[]>(`notices.${code}`) ?? [];
