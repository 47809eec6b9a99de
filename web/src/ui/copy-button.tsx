import copy from "@phosphor-icons/core/fill/copy-fill.svg";
import type { RefObject } from "preact";
import { useState } from "preact/hooks";
import { t } from "../shell/words";
import { Button } from "./button";

interface Props {
  label: string;
  tone?: "primary";
  /** The element whose text is copied. */
  from: RefObject<HTMLElement | null>;
}

export function CopyButton({ label, tone, from }: Props) {
  const [copied, setCopied] = useState<boolean>();
  const copyText = async () => {
    const element = from.current;
    if (!element) return;
    try {
      await navigator.clipboard.writeText(element.textContent ?? "");
      setCopied(true);
    } catch {
      // Over plain HTTP there is no `clipboard`. If this fails too, the text is left selected.
      getSelection()?.selectAllChildren(element);
      setCopied(document.execCommand("copy"));
    }
  };
  return (
    <>
      <Button tone={tone} icon={copy} onClick={copyText}>
        {label}
      </Button>
      <p role="status">
        {copied !== undefined && (copied ? t("web-copied") : t("web-copy-by-hand"))}
      </p>
    </>
  );
}
