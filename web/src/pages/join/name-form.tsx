import { useEffect, useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { useGet } from "../../api/load";
import { CodeForm } from "../../room/code-form";
import { findRoom } from "../../room/find";
import { Outside } from "../../room/outside";
import { useLook } from "../../shell/look";
import { save, saved } from "../../shell/saved";
import { t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Field } from "../../ui/field";
import { Names } from "../../ui/names";
import { Pending } from "../../ui/pending";

interface Props {
  code: string;
  /** A name that the room would not take, and why. */
  refused?: { name: string; message: string; taken: boolean };
  onName: (name: string, returning?: boolean) => void;
}

export function NameForm(props: Props) {
  const { code } = props;
  const { data, error } = useGet(findRoom(code));
  if (error)
    return (
      <CodeForm page="join" title={t("web-room-join")} refused={{ code, message: error.message }} />
    );
  return data ? <Found {...props} room={data} /> : <Pending />;
}

function Found(props: Props & { room: Schema["RoomInfo"] }) {
  useLook(props.room);
  // The game is most of the page's weight, and can come while a name is typed.
  useEffect(() => void import("./phone").catch(() => {}), []);
  return props.room.listed ? <List {...props} /> : <Form {...props} />;
}

/** For one whose name is taken because their browser has forgotten their seat. */
function AskBack({ refused, onName }: Pick<Props, "refused" | "onName">) {
  if (!refused?.taken) return null;
  return (
    <Button class="user-text" onClick={() => onName(refused.name, true)}>
      {t("web-room-ask-back", { name: refused.name })}
    </Button>
  );
}

const shutNotice = (room: Schema["RoomInfo"]) =>
  room.ended ? t("web-room-ended") : room.locked ? t("web-room-locked") : undefined;

function List({ code, room, refused, onName }: Props & { room: Schema["RoomInfo"] }) {
  const { data, error } = useGet(
    () => api.GET("/api/v1/rooms/{code}/names", { params: { path: { code } } }),
    [],
    { refreshWhile: () => true },
  );
  return (
    <Outside title={t("web-room-title", { code })} lead={shutNotice(room)}>
      <AskBack refused={refused} onName={onName} />
      {data ? (
        <Names names={data} error={refused?.message} onName={onName} mayBeTaken />
      ) : (
        <Pending error={error} />
      )}
      <OtherRoom />
    </Outside>
  );
}

function Form({ room, refused, onName }: Props & { room: Schema["RoomInfo"] }) {
  const team = room.teaming === "shared";
  const memory = team ? "team-name" : "name";
  const [name, setName] = useState(refused?.name ?? saved(memory) ?? "");
  const [error, setError] = useState(refused?.message);
  const submit = (event: Event) => {
    event.preventDefault();
    if (!name.trim()) return setError(t("web-room-name-missing"));
    save(memory, name.trim());
    onName(name.trim());
  };
  return (
    <Outside title={t("web-room-title", { code: room.code })} lead={shutNotice(room)}>
      <form class="stack" onSubmit={submit}>
        <Field
          label={team ? t("web-room-team-name") : t("web-room-name")}
          hint={team ? t("web-room-team-hint") : t("web-room-name-hint")}
          error={error}
          value={name}
          onValue={(value) => {
            setName(value);
            setError(undefined);
          }}
          autocomplete="nickname"
          spellcheck={false}
          enterKeyHint="go"
        />
        <Button type="submit" tone="primary" big>
          {t("web-room-enter")}
        </Button>
        {error && <AskBack refused={refused} onName={onName} />}
      </form>
      <OtherRoom />
    </Outside>
  );
}

export function OtherRoom() {
  return (
    <LinkButton tone="quiet" href="/join">
      {t("web-room-other")}
    </LinkButton>
  );
}
