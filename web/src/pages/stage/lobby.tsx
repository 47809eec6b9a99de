import lock from "@phosphor-icons/core/fill/lock-simple-fill.svg";
import type { Schema } from "../../api/client";
import { gameName } from "../../game/names";
import { Avatar } from "../../room/avatar";
import { Qr } from "../../room/qr";
import type { Shown } from "../../room/shown";
import { t } from "../../shell/words";
import { Icon } from "../../ui/icon";
import { Logo } from "../../ui/logo";
import "./lobby.css";

/** More names than this are set smaller, so that a class still fits. */
const ROOMY = 14;

/** The page that asks for the code. A browser supplies `http://` by itself. */
export const typedAddress = ({ join_url }: Schema["RoomInfo"]): string =>
  join_url.replace(/^http:\/\//, "").replace(/\/[^/]*$/, "");

export function Lobby({ view: { room, tally, roster } }: { view: Shown }) {
  const count = tally?.players ?? 0;
  // A whole class is seated from the start, so there it shows whose phones are in.
  const newest = (roster?.seats ?? []).filter(({ phone }) => phone || !room.listed).reverse();
  return (
    <>
      <div class="tv-row tv-lobby">
        <Qr text={room.join_url} label={t("web-stage-qr", { address: room.join_url })} />
        <div class="tv-middle">
          <h2 class="tv-headline">
            {room.look?.logo && <Logo />}
            {room.look?.title ??
              (room.format === "show"
                ? t("stage-welcome")
                : gameName(room.find ? "find" : room.game))}
          </h2>
          <p class="muted">{t("web-stage-scan")}</p>
          <p class="tv-address">{typedAddress(room)}</p>
          <p class="muted">{t("web-room-code")}</p>
          <p class="tv-code lozenge">{room.code}</p>
          <p class="tv-count">
            {room.teaming === "shared"
              ? t("web-stage-teams-in", { count })
              : t("web-stage-players-in", { count })}
          </p>
          {room.locked && (
            <p>
              <Icon shape={lock} /> {t("web-stage-locked")}
            </p>
          )}
        </div>
      </div>
      <ul class="tv-names" data-crowded={newest.length > ROOMY}>
        {newest.map(({ name, team, avatar }) => (
          <li key={name}>
            <Avatar of={avatar} />
            <bdi>{name}</bdi> {team && <small>{team}</small>}
          </li>
        ))}
      </ul>
    </>
  );
}
