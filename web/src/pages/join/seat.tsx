import { useEffect, useState } from "preact/hooks";
import { attemptImport } from "../../api/failure";
import { useAwake } from "../../room/awake";
import { CodeForm } from "../../room/code-form";
import { Marks } from "../../room/marks";
import { Outside } from "../../room/outside";
import { shownIn } from "../../room/shown";
import { useLink } from "../../room/use-link";
import { useLook } from "../../shell/look";
import { save } from "../../shell/saved";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { NameForm, OtherRoom } from "./name-form";

/** One try at getting in. Without a name it only returns to the token's seat. */
export interface JoinAttempt {
  token: string;
  name?: string;
  /** Whether they ask the host for the seat of that name. */
  returning?: boolean;
  count: number;
}

interface Props {
  code: string;
  joining: JoinAttempt;
  onJoin: (name?: string, returning?: boolean) => void;
  /** Gives the token up, to come in as someone new. */
  onLeave: () => void;
}

/** The link to the room, and a way on from each way that it can end. */
export function Seat({ code, joining: { token, name, returning }, onJoin, onLeave }: Props) {
  const [state, link] = useLink(code, { role: "player", token, name, returning });
  const view = shownIn(state);
  const you = view?.you;

  const [game, setGame] = useState<typeof import("./phone")>();
  useEffect(() => void attemptImport(() => import("./phone")).then(setGame), []);
  useAwake();
  useLook(view?.room);
  useEffect(() => {
    if (you) save("room", code);
  }, [!you]);

  const { reason, message = "", taken } = state.closed ?? {};
  const shut = (title: string, label: string, act: () => void) => (
    <Outside title={title} lead={message}>
      <Button tone="primary" big onClick={act}>
        {label}
      </Button>
      <OtherRoom />
    </Outside>
  );
  switch (reason) {
    case "name":
      return (
        <NameForm
          code={code}
          refused={name ? { name, message, taken: !!taken } : undefined}
          onName={onJoin}
        />
      );
    case "unknown":
      return <CodeForm page="join" title={t("web-room-join")} refused={{ code, message }} />;
    case "replaced":
      return shut(t("web-room-replaced"), t("web-room-play-here"), () => onJoin());
    case "removed":
      return shut(t("web-room-removed"), t("web-room-join-again"), onLeave);
    case "shut":
    case "rate_limited":
    case "bad_request":
      return shut(t("web-room-shut"), t("web-retry"), () => onJoin(name, returning));
  }
  if (view && you && game)
    return <game.Phone view={{ ...view, you }} state={state} link={link} token={token} />;
  const waiting = state.closed?.waiting;
  return (
    <Outside
      title={t("web-room-title", { code })}
      lead={waiting ? undefined : t("web-room-joining")}
    >
      {waiting ? <p role="status">{message}</p> : <Marks state={state} />}
      <OtherRoom />
    </Outside>
  );
}
