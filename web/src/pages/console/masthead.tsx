import { Logo } from "../../ui/logo";
import { useConsole } from "./context";
import "./masthead.css";
/** The show's title and logo, at the top of a printed page. */
export function Masthead() {
  const { look } = useConsole().room;
  if (!look?.title && !look?.logo) return null;
  return (
    <p class="masthead">
      <Logo /> <bdi>{look.title}</bdi>
    </p>
  );
}
