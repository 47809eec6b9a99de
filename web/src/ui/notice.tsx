import skip from "@phosphor-icons/core/bold/prohibit-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import warning from "@phosphor-icons/core/fill/warning-fill.svg";
import type { ComponentChildren } from "preact";
import { t } from "../shell/words";
import { IconButton } from "./button";
import { Icon } from "./icon";
import "./notice.css";

interface Props {
  text: string;
  /** Where in a file it applies. */
  place?: string;
  /** Whether something was left out, and not only doubted. */
  skipped?: boolean;
  onDismiss?: () => void;
  children?: ComponentChildren;
}

/** A warning that holds nothing up. */
export function Notice({ text, place, skipped, onDismiss, children }: Props) {
  const dismiss = (button: HTMLElement) => {
    button.closest<HTMLElement>("[tabindex]")?.focus({ preventScroll: true });
    onDismiss?.();
  };
  return (
    <div class="notice" data-skipped={skipped || undefined}>
      <Icon shape={skipped ? skip : warning} />
      <p class="user-text">
        {place && <strong>{place}</strong>}
        {text.replace(/^[a-z]/, (first) => first.toUpperCase())}
      </p>
      {children}
      {onDismiss && (
        <IconButton
          icon={cross}
          label={t("editor-dismiss")}
          onClick={(event) => dismiss(event.currentTarget)}
        />
      )}
    </div>
  );
}
