import { Logo } from "../../ui/logo";
import { useDesk } from "./desk";
import "./masthead.css";
/** The show's title and logo, at the top of a printed page. */
export function Masthead() {
  const { look } = useDesk().room;
  if (!look?.title && !look?.logo) return null;
  return (
    <p class="masthead">
      <Logo /> <bdi>{look.title}</bdi>
    </p>
  );
}
