import type { ComponentChildren } from "preact";
import { Stage } from "../stage/stage";
import { Logo } from "../ui/logo";
import { Heading } from "../ui/page";
import "./door.css";

/** A screen on the way into a room, or out of it. */
export function Door(props: { title: string; lead?: string; children?: ComponentChildren }) {
  return (
    <Stage mood="calm">
      <div class="door stack">
        <Logo />
        <Heading key={props.title} title={props.title} />
        {props.lead && <p class="door-lead">{props.lead}</p>}
        {props.children}
      </div>
    </Stage>
  );
}
