import back from "@phosphor-icons/core/bold/arrow-left-bold.svg";
import { LinkButton } from "./button";
import "./back.css";

export function Back({ href, label }: { href: string; label: string }) {
  return (
    <LinkButton class="back" tone="quiet" icon={back} href={href}>
      {label}
    </LinkButton>
  );
}
