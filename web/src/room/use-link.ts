import { useEffect, useMemo } from "preact/hooks";
import { useAtom } from "../shell/atom";
import { type Hello, Link, type State } from "./link";

/** A link to the room for as long as the component is shown. Another hello makes another link. */
export function useLink(code: string, hello: Hello): [State, Link] {
  const said = JSON.stringify(hello);
  const link = useMemo(() => new Link(code, JSON.parse(said)), [code, said]);
  useEffect(() => () => link.close(), [link]);
  return [useAtom(link.state), link];
}
