import { api, type Schema } from "../../api/client";
import { request } from "../../api/failure";
import { MOST, TWISTS } from "../../api/forms";
import { BUILT_IN } from "../../api/lists";
import { useUpload } from "../../api/upload";
import { t } from "../../shell/words";
import { Media } from "../../stage/media";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";
import { DropZone } from "../../ui/drop-zone";
import { Field, Labelled, Select } from "../../ui/field";
import { Switch } from "../../ui/segmented";
import {
  buzzingName,
  type Item,
  isRound,
  itemName,
  paceName,
  type RoundItem,
  roundsOf,
  sourceName,
  twistName,
  typeName,
} from "./items";
import type { Part } from "./offer";
import { Prizes } from "./questions";
import { Count, Deck, RangeField, TIMERS } from "./rules";

type Props<T> = Part & { item: T; onItem: (item: Item) => void };

/** All that can be chosen for one round, slide or interval. Each change is kept as it is made. */
export function ItemOptions(props: Props<Item> & { onClose: () => void }) {
  const { item, onItem, onClose } = props;
  const close = () => {
    const faulty = document.querySelector<HTMLElement>("dialog [aria-invalid=true]");
    return faulty ? faulty.focus() : onClose();
  };
  return (
    <Dialog title={typeName(item.type)} onClose={onClose}>
      {isRound(item) && <RoundOptions {...props} item={item} />}
      {item.type === "slide" && <SlideOptions {...props} item={item} />}
      {item.type === "interval" && (
        <Count
          label={t("web-night-length")}
          most={MOST.minutes}
          count={item.minutes}
          usual={1}
          onCount={(minutes) => onItem({ ...item, minutes })}
        />
      )}
      <Button tone="primary" onClick={close}>
        {t("web-night-done")}
      </Button>
    </Dialog>
  );
}

function RoundOptions(props: Props<RoundItem>) {
  const { item, onItem, offer } = props;
  const set = (part: Schema["RoundChoices"]) => onItem({ ...item, ...part });
  const clocks = [...new Set([...TIMERS, item.timer ?? ""].filter(Number))];
  return (
    <>
      {(item.type === "questions" || item.type === "finale") && <Source {...props} />}
      <Field
        label={t("web-night-title")}
        maxLength={200}
        placeholder={itemName({ ...item, title: null }, offer)}
        value={item.title ?? ""}
        onValue={(title) => set({ title })}
      />
      <div class="night-fields">
        {item.type !== "finale" && (
          <Count
            label={item.type === "questions" ? t("web-host-count-quiz") : t("form-rounds")}
            most={MOST.questions}
            count={item.count ?? 0}
            onCount={(count) => set({ count: count || null })}
          />
        )}
        <Count
          label={t("web-night-points")}
          most={MOST.points}
          count={item.points ?? 0}
          onCount={(points) => set({ points: points || null })}
        />
        <Select
          label={t("setup-clock")}
          choices={[
            { value: null, label: t("web-clock-usual") },
            { value: "off", label: t("web-clock-off") },
            ...clocks.map((value) => ({ value, label: t("stage-clock", { seconds: value }) })),
          ]}
          value={item.timer ?? null}
          onValue={(timer) => set({ timer })}
        />
      </div>
      <p class="muted host-hint">{t("web-night-usual-hint")}</p>
      {item.type === "questions" && <Twists item={item} set={set} />}
      {item.type === "cards" && <Deck {...props} />}
      {item.type === "number" && <RangeField {...props} />}
      {item.type === "finale" && <Prizes {...props} />}
    </>
  );
}

function Source({ item, onItem, offer }: Props<RoundItem>) {
  const sources = offer.banks.flatMap((bank) => {
    const whole = item.type === "finale" ? [{ bank: bank.id }] : roundsOf(bank).filter(isRound);
    const categories = bank.categories.map(({ id }) => ({ bank: bank.id, category: id }));
    return [...whole, ...categories].map(
      ({ bank: id, round, category }: Schema["RoundChoices"]) => {
        const source = { bank: id, round: round ?? null, category: category ?? null };
        const name = sourceName({ type: "questions", ...source }, offer);
        return {
          value: JSON.stringify(source),
          label: name === bank.name ? name : `${bank.name}: ${name}`,
        };
      },
    );
  });
  const value = JSON.stringify({
    bank: item.bank ?? BUILT_IN,
    round: item.round ?? null,
    category: item.category ?? null,
  });
  const present = sources.some((source) => source.value === value)
    ? []
    : [{ value, label: sourceName(item, offer) }];
  return (
    <Select
      label={t("editor-questions")}
      choices={[...present, ...sources]}
      value={value}
      onValue={(chosen) => onItem({ ...item, ...JSON.parse(chosen) })}
    />
  );
}

const PACES: Schema["Pace"][] = ["each", "round_end", "together"];
const BUZZINGS: Schema["Buzzing"][] = ["first", "in_turn", "letters"];

const twistsFor = ({ buzzing, pace }: Schema["RoundChoices"]) =>
  TWISTS[buzzing ? "buzzers" : (pace ?? "each")];

function Twists({ item, set }: { item: RoundItem; set: (part: Schema["RoundChoices"]) => void }) {
  const ways = [
    ...PACES.map((pace) => ({ value: pace, label: paceName(pace), part: { pace, buzzing: null } })),
    ...BUZZINGS.map((buzzing) => ({
      value: buzzing,
      label: buzzingName(buzzing),
      part: { pace: null, buzzing },
    })),
  ];
  const choose = (way: string) => {
    const part = ways.find(({ value }) => value === way)?.part ?? {};
    set({ ...part, twist: twistsFor(part).find((twist) => twist === item.twist) ?? null });
  };
  const rules = {
    penalty: t("night-rule-penalty"),
    wipe_out: t("night-rule-wipe-out"),
    wager: t("night-rule-wager"),
    last_standing: t("night-rule-last-standing"),
  };
  return (
    <>
      <Select<string>
        label={t("web-night-way")}
        choices={ways}
        value={item.buzzing ?? item.pace ?? "each"}
        onValue={choose}
      />
      <Select
        label={t("web-night-twist")}
        hint={item.twist ? rules[item.twist] : undefined}
        choices={[
          { value: null, label: t("web-twist-none") },
          ...twistsFor(item).map((value) => ({ value, label: twistName(value) })),
        ]}
        value={item.twist ?? null}
        onValue={(twist) => set({ twist })}
      />
      {item.bank && item.bank !== BUILT_IN && (
        <>
          <Switch
            label={t("web-night-for-tie")}
            on={!!item.for_tie}
            onValue={(for_tie) => set({ for_tie })}
          />
          <p class="muted host-hint">{t("web-night-for-tie-hint")}</p>
        </>
      )}
    </>
  );
}

/** A picture is kept with a bank, so a host who has none is given one. */
async function bankForPictures({ offer }: Part): Promise<string | undefined> {
  const own = offer.banks.find((bank) => bank.own);
  if (own) return own.id;
  const listed = await request(() => api.GET("/api/v1/banks"));
  const name = t("web-night-slide-pictures");
  const found = listed?.items.find((bank) => bank.own);
  return (found ?? (await request(() => api.POST("/api/v1/banks", { body: { name } }))))?.id;
}

function SlideOptions(props: Props<Extract<Item, { type: "slide" }>>) {
  const { item, onItem, offer } = props;
  const { media } = item;
  const { progress, error, send } = useUpload();
  const attach = async (file: File) => {
    const bank = await bankForPictures(props);
    const attached = bank && (await send<Schema["Media"]>(`/api/v1/banks/${bank}/media`, file));
    if (attached) onItem({ ...item, media: attached });
  };
  return (
    <>
      <Labelled label={t("web-night-slide-text")} hint={t("web-night-slide-hint")}>
        {(ties) => (
          <textarea
            {...ties}
            rows={4}
            maxLength={1000}
            autofocus
            value={item.text}
            readOnly={progress !== undefined}
            onInput={(event) => onItem({ ...item, text: event.currentTarget.value })}
          />
        )}
      </Labelled>
      {offer.mayUpload && !media && (
        <DropZone
          label={t("web-night-drop-picture")}
          hint="PNG, JPEG, GIF, WebP"
          accept="image/*"
          progress={progress}
          error={error?.message}
          onFile={attach}
        />
      )}
      {media && (
        <>
          <Media media={media} />
          <Field
            label={t("editor-description")}
            value={media.description ?? ""}
            onValue={(description) =>
              onItem({ ...item, media: { ...media, description: description || null } })
            }
          />
          <Button onClick={() => onItem({ ...item, media: null })}>
            {t("editor-remove-media")}
          </Button>
        </>
      )}
    </>
  );
}
