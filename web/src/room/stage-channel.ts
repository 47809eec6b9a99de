// A stage and a console in one browser talk directly, so that the console can wait for the voice. The server would
// have to trust any stage, and anyone with the code can open one.

import { useEffect, useMemo } from "preact/hooks";

/** How the stage's sound stands at a prompt; or that a key was pressed there. */
export type StageNews = { prompt: number; state: "busy" | "spoken" | "silent" } | "key";

export function useStageChannel(
  code: string,
  onNews?: (news: StageNews) => void,
): (news: StageNews) => void {
  const channel = useMemo(
    () => window.BroadcastChannel && new BroadcastChannel(`stage ${code}`),
    [code],
  );
  if (channel) channel.onmessage = ({ data }) => onNews?.(data);
  useEffect(() => () => channel?.close(), [channel]);
  return (news) => channel?.postMessage(news);
}
