import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { type Handling, request } from "../../api/failure";
import { type Pass, withPass } from "../../api/pass";
import type { Request, State } from "../../room/link";
import type { Shown } from "../../room/shown";
import { keepNotices } from "../../shell/notices";
import { Confirm, Dialog } from "../../ui/dialog";
import { Refusal } from "../../ui/refusal";
import type { Camera } from "./camera";
import type { Pace } from "./pace";

export type Order = Schema["RoomOrder"];
export type Seat = Schema["RosterSeat"];

export interface Search {
  text: string;
  offset: number;
}

/** What every part of the console works with. */
export interface Console extends Pass {
  state: State;
  view: Shown;
  room: Schema["RoomInfo"];
  scene: Schema["Scene"];
  controls: Schema["Console"];
  /** Says whether it was taken; if not, `refusal` says why. */
  send: (request: Request) => Promise<boolean>;
  /** An order that holds whatever the room is doing. */
  order: (order: Order) => Promise<boolean>;
  /** An order for this prompt only. `onStale` hears that the room had moved on, perhaps by this very order. */
  orderNow: (order: Order, onStale?: () => void) => Promise<boolean>;
  refusal?: string;
  /** Shows a dialog in place of any other; with none, closes it. */
  open: (dialog?: ComponentChildren) => void;
  covered: boolean;
  camera: Camera;
  pace: Pace;
  search: Search;
  setSearch: (search: Search) => void;
}

export const ConsoleContext = createContext<Console | undefined>(undefined);

export function useConsole(): Console {
  const console = useContext(ConsoleContext);
  if (!console) throw new Error("A part of the console is drawn outside it");
  return console;
}

export const takesAnswers = ({ phase }: Schema["Scene"]) => phase === "options" || phase === "open";

/** With no choices, the same game again. Says whether it was set up. */
export async function nextGame(pass: Pass, body: Schema["RoomChoices"] = {}, handling?: Handling) {
  const call = () => api.POST("/api/v1/rooms/{code}/games", { ...withPass(pass), body });
  const reply = await request(call, handling);
  if (reply) keepNotices(pass.code, reply.notices);
  return !!reply;
}

/** A dialog that shows the refusals of the orders given in it. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  const { open, refusal } = useConsole();
  return (
    <Dialog title={title} onClose={() => open()}>
      <Refusal message={refusal} />
      {children}
    </Dialog>
  );
}

/** Asks before an order that cannot be taken back. */
export function Ask(props: { title: string; warning: string; onYes: () => unknown }) {
  const { open } = useConsole();
  const confirm = () => {
    open();
    props.onYes();
  };
  return (
    <Confirm title={props.title} yes={props.title} onConfirm={confirm} onClose={() => open()}>
      <p class="user-text">{props.warning}</p>
    </Confirm>
  );
}
