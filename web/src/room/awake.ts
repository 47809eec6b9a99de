import { useEffect } from "preact/hooks";

/** Keeps the screen on, where the browser allows it: over plain HTTP it does not. */
export function useAwake(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    // The browser takes the lock back whenever the page is hidden.
    const hold = () => {
      if (!document.hidden) held = navigator.wakeLock?.request().catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      held?.then((lock) => lock?.release());
    };
  }, []);
}
