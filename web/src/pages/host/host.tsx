import { api, type Schema } from "../../api/client";
import { useLoad } from "../../api/load";
import { usePaged } from "../../api/paged";
import { askForPass, withPass } from "../../api/pass";
import { useProfile } from "../../api/profile";
import { openRoom } from "../../room/open";
import { SampleNight } from "../../room/sample-night";
import { formatDate, formatTime, t } from "../../shell/words";
import { Button, LinkButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Delete } from "../../ui/delete";
import { Page } from "../../ui/page";
import { Pending } from "../../ui/pending";
import { GameForm } from "./form";
import { fetchOffer } from "./offer";

export default function Host() {
  // The owner's link signs them in only after the page is drawn.
  const me = useProfile();
  const { data, error, reload } = useLoad(fetchOffer, [me?.name, me?.may_upload]);
  return (
    <Page title={t("web-host-title")} lead={t("web-host-lead")} wide>
      <SampleNight />
      {data ? (
        <GameForm
          name="host"
          offer={data}
          onOffer={reload}
          go={t("web-host-open")}
          onGo={openRoom}
        />
      ) : (
        <Pending error={error} />
      )}
      <p>
        <a href="/classes">{t("web-class-invitation")}</a>
      </p>
      {me && <Rooms key={me.name} />}
    </Page>
  );
}

function Rooms() {
  const { items, more, reload } = usePaged((query) =>
    api.GET("/api/v1/rooms", { params: { query } }),
  );
  if (!items?.length) return null;
  return (
    <Card title={t("web-host-rooms")}>
      <ul class="list">
        {items.map((room) => (
          <Room key={room.code} room={room} onDeleted={reload} />
        ))}
      </ul>
      {more && <Button onClick={more}>{t("web-host-more-rooms")}</Button>}
    </Card>
  );
}

function Room({ room, onDeleted }: { room: Schema["RoomListing"]; onDeleted: () => void }) {
  const { code } = room;
  const remove = async () => {
    const pass = await askForPass(code);
    if (!pass.data) return pass;
    return api.DELETE("/api/v1/rooms/{code}", withPass(pass.data));
  };

  return (
    <li class="list-entry">
      <div>
        <h3 class="user-text">{room.name}</h3>
        <p class="muted">
          <span class="host-code">{code}</span> · {formatTime(room.opened_at)}
        </p>
        {room.expires_at && (
          <p class="muted">{t("web-kept-until", { date: formatDate(room.expires_at) })}</p>
        )}
      </div>
      <LinkButton href={`/console/${code}`}>{t("web-desk-title")}</LinkButton>
      <LinkButton href={`/console/${code}/report`}>{t("web-report-title")}</LinkButton>
      <Delete
        label={t("web-host-delete", { code })}
        warning={t("web-host-delete-warning")}
        call={remove}
        onDeleted={onDeleted}
      />
    </li>
  );
}
