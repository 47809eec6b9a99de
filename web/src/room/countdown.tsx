import { Clock } from "../stage/clock";
import type { Shown } from "./shown";

/** The question's clock, if it has one. A hall of phones must not all tick, so they are `quiet`. */
export function Countdown({ view, at, quiet }: { view: Shown; at: number; quiet?: boolean }) {
  if (!view.clock || view.reveal) return null;
  return <Clock clock={{ ...view.clock, expires_in: null }} seenAt={at} quiet={quiet} />;
}
