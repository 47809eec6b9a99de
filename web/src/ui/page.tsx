import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasBegun } from "../shell/router";
import "./page.css";

/** A page's one `h1`. It names the document, and takes the focus when it is first drawn. */
export function Heading(props: { title: string; class?: string; children?: ComponentChildren }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    document.title = `${props.title} · Hotseat`;
  }, [props.title]);
  useLayoutEffect(() => {
    // Radio buttons that change the address are walked with the arrow keys, and keep the focus.
    const choosing = document.activeElement?.matches("[type=radio]");
    if (hasBegun() && !choosing) heading.current?.focus({ preventScroll: true });
  }, [location.pathname]);
  return (
    <h1 ref={heading} class={props.class} tabIndex={-1}>
      {props.children ?? props.title}
    </h1>
  );
}

/** A column under a heading. */
export function Page(props: {
  title: string;
  lead?: string;
  wide?: boolean;
  children?: ComponentChildren;
}) {
  return (
    <div class={props.wide ? "page page-wide stack" : "page stack"}>
      <div>
        <Heading title={props.title} class="page-title" />
        {props.lead && <p class="muted">{props.lead}</p>}
      </div>
      {props.children}
    </div>
  );
}
