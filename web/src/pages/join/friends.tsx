import { useEffect, useState } from "preact/hooks";
import type { Link } from "../../room/link";
import { t } from "../../shell/words";
import { LIFELINE_ICONS } from "../../stage/lifelines";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field } from "../../ui/field";
import type { Seated } from "./moves";
import { useSaid } from "./parts";

/** Long enough for a word to be typed as one search. */
const TYPING_MS = 200;

/** Whom to ring: anyone else in the room whose phone is on. */
export function Friends({
  view,
  link,
  onPick,
}: {
  view: Seated;
  link: Link;
  onPick: (name: string) => void;
}) {
  const { roster, you } = view;
  const [text, setText] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => link.send({ type: "find", text, offset: 0 }), TYPING_MS);
    return () => clearTimeout(timer);
  }, [text, link.state.value.online]);
  useSaid(t("web-room-whom"));
  const friends =
    roster?.seats.filter(({ name, phone, online }) => phone && online && name !== you.name) ?? [];
  return (
    <Card title={t("web-room-whom")}>
      <Field
        type="search"
        label={t("web-room-find")}
        value={text}
        onValue={setText}
        autocomplete="off"
      />
      <div class="row">
        {friends.map(({ name }) => (
          <Button key={name} icon={LIFELINE_ICONS.phone} onClick={() => onPick(name)}>
            {name}
          </Button>
        ))}
      </div>
      {roster && !friends.length && <p class="muted">{t("web-room-no-friend")}</p>}
      {roster && roster.total > roster.seats.length && (
        <p class="muted">{t("web-room-more-friends")}</p>
      )}
    </Card>
  );
}
