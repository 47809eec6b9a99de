import { Icon } from "./icon";

/** An icon that stands for some words. */
export function Sign({ shape, said }: { shape: string; said: string }) {
  return (
    <span title={said}>
      <Icon shape={shape} />
      <span class="unseen">{said}</span>
    </span>
  );
}
