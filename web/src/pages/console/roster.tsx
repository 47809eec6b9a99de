import check from "@phosphor-icons/core/bold/check-bold.svg";
import pencil from "@phosphor-icons/core/bold/pencil-simple-bold.svg";
import plus from "@phosphor-icons/core/bold/plus-bold.svg";
import timer from "@phosphor-icons/core/bold/timer-bold.svg";
import away from "@phosphor-icons/core/bold/wifi-slash-bold.svg";
import { useState } from "preact/hooks";
import { Avatar } from "../../room/avatar";
import { levelNames } from "../../setup/levels";
import { grouped } from "../../shell/figures";
import { newToken } from "../../shell/token";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field, Select } from "../../ui/field";
import { Form } from "../../ui/form";
import { Segmented } from "../../ui/segmented";
import { Sign } from "../../ui/sign";
import { Ask, Panel, type Seat, takesAnswers, useConsole } from "./context";
import { Entry } from "./entries";
import { Finder } from "./finder";
import { SecretLink } from "./lobby";
import { Newcomers } from "./newcomers";
import { Personal, WaitingPhotos } from "./photos";
import { Award } from "./points";
import { JokerButton } from "./round";
import { AddPlayers } from "./teams";

const EXTRAS = [100, 150, 200, 300, 400];

function sharing({ device, address }: Seat) {
  return [
    device && t("desk-same-device", { number: device.number, count: device.seats }),
    address && t("desk-same-address", { number: address.number, count: address.seats }),
  ];
}

export function Roster() {
  const { view } = useConsole();
  return (
    <Card title={t("web-desk-players", { count: view.tally?.players ?? 0 })}>
      <Players />
    </Card>
  );
}

export function Players() {
  const { view, scene, open } = useConsole();
  const seats = view.roster?.seats ?? [];
  return (
    <>
      <Newcomers />
      <WaitingPhotos />
      {!view.tally?.players && <p class="muted">{t("web-desk-empty")}</p>}
      <Finder>
        {seats.length > 0 && (
          <ul class="desk-seats">
            {seats.map((seat) => (
              <li key={seat.name}>
                <button type="button" onClick={() => open(<Player first={seat} />)}>
                  <span class="user-text">
                    <Avatar of={seat.avatar} />
                    <bdi>{seat.name}</bdi>{" "}
                    <small class="muted">
                      {[seat.team, seat.level && levelNames()[seat.level], ...sharing(seat)]
                        .filter(Boolean)
                        .join(" · ")}
                    </small>
                  </span>
                  {seat.extra > 100 && <Sign shape={timer} said={t("web-desk-extra")} />}
                  {!seat.phone && <Sign shape={pencil} said={t("web-desk-no-phone")} />}
                  {seat.phone && !seat.online && <Sign shape={away} said={t("web-desk-away")} />}
                  {seat.answered && takesAnswers(scene) && (
                    <Sign shape={check} said={t("web-desk-has-answered")} />
                  )}
                  <b>{grouped(seat.score)}</b>
                </button>
              </li>
            ))}
          </ul>
        )}
      </Finder>
      <Button icon={plus} onClick={() => open(<AddPlayers />)}>
        {t("web-desk-add")}
      </Button>
    </>
  );
}

/** All that can be done for one player. */
function Player({ first }: { first: Seat }) {
  const { view, room, scene, order, orderNow, open } = useConsole();
  const { name } = first;
  const seat = view.roster?.seats.find((other) => other.name === name) ?? first;
  const [to, setTo] = useState(name);
  const playing = takesAnswers(scene) && view.contest?.name !== name && !view.buzzes;
  const remove = (
    <Ask
      title={t("web-desk-remove")}
      warning={t("web-desk-remove-warning", { name })}
      onYes={() => order({ type: "remove", name })}
    />
  );
  return (
    <Panel title={name}>
      {playing && !seat.answered && (
        <div class="field">
          <p class="desk-label">{t("web-desk-answer-for")}</p>
          <Entry seat={seat} />
        </div>
      )}
      {playing && seat.answered && view.question && (
        <Button onClick={() => orderNow({ type: "take_back", name })}>
          {t("web-desk-take-answer")}
        </Button>
      )}
      <Form onSubmit={async () => (await order({ type: "rename", name, to })) && open()}>
        <div class="desk-guess">
          <Field label={t("editor-name")} required value={to} onValue={setTo} />
          <Button type="submit">{t("web-desk-rename")}</Button>
        </div>
      </Form>
      <div class="row">
        <Button onClick={() => open(<Award to={name} />)}>{t("web-award")}</Button>
        <JokerButton seat={seat} />
      </div>
      {room.teaming === "average" && <Team seat={seat} />}
      <Personal seat={seat} />
      <Segmented
        label={t("web-desk-extra")}
        choices={EXTRAS.map((value) => ({
          value,
          label: value === 100 ? t("web-desk-no-extra") : `×${value / 100}`,
        }))}
        value={seat.extra}
        onValue={(percent) => order({ type: "extra", name, percent })}
      />
      <div class="row">
        {room.listed && seat.phone && (
          <Button onClick={async () => (await order({ type: "free", name })) && open()}>
            {t("web-class-free")}
          </Button>
        )}
        <Button onClick={() => open(<NewPhone name={name} />)}>{t("web-desk-reseat")}</Button>
        <Button tone="danger" onClick={() => open(remove)}>
          {t("web-desk-remove")}
        </Button>
      </div>
      <Together seat={seat} shared="device" />
      <Together seat={seat} shared="address" />
    </Panel>
  );
}

/** A move leaves what has been played as it was, unless the host then asks for that too. */
function Team({ seat: { name, team, score } }: { seat: Seat }) {
  const { room, order, open } = useConsole();
  const movePast = async (team: string) =>
    (await order({ type: "assign", name, team, past: true })) && open();
  return (
    <>
      <Select
        label={t("web-desk-team")}
        choices={room.teams.map((value) => ({ value, label: value }))}
        value={team ?? ""}
        onValue={(team) => order({ type: "assign", name, team })}
      />
      <p class="muted">{t("web-desk-team-hint")}</p>
      {team && score !== 0 && (
        <Button onClick={() => movePast(team)}>{t("web-desk-team-past", { team })}</Button>
      )}
    </>
  );
}

/** Removing all the seats that share a player's device or address. */
function Together({ seat, shared }: { seat: Seat; shared: "device" | "address" }) {
  const { order, open } = useConsole();
  const { name, [shared]: group } = seat;
  if (!group) return null;
  const remove = (title: string, idle: boolean) => {
    const onYes = () => order({ type: "remove_together", name, shared, idle });
    const ask = <Ask title={title} warning={t("web-desk-together-warning")} onYes={onYes} />;
    return (
      <Button tone="danger" onClick={() => open(ask)}>
        {title}
      </Button>
    );
  };
  const count = group.seats;
  return (
    <div class="stack">
      <p class="muted">
        {shared === "device"
          ? t("web-desk-shares-device", { count })
          : t("web-desk-shares-address", { count })}
      </p>
      <div class="row">
        {group.idle > 0 &&
          group.idle < count &&
          remove(t("web-desk-remove-idle", { count: group.idle }), true)}
        {remove(t("web-desk-remove-all", { count }), false)}
      </div>
    </div>
  );
}

function NewPhone({ name }: { name: string }) {
  const { code, order } = useConsole();
  const [given, setGiven] = useState<string>();
  const title = t("web-desk-reseat");
  const reseat = async () => {
    const token = newToken();
    if (await order({ type: "reseat", name, token })) setGiven(token);
  };
  return (
    <Panel title={title}>
      <p class="user-text">{t("web-desk-reseat-hint", { name })}</p>
      {given ? (
        <SecretLink path={`/join/${code}#token=${given}`} label={title} />
      ) : (
        <Button tone="primary" onClick={reseat}>
          {t("web-desk-show-qr")}
        </Button>
      )}
    </Panel>
  );
}
