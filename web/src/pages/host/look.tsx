import picture from "@phosphor-icons/core/bold/image-bold.svg";
import notes from "@phosphor-icons/core/bold/music-notes-bold.svg";
import cross from "@phosphor-icons/core/bold/x-bold.svg";
import { useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { BUILT_IN } from "../../api/lists";
import { mediaSource } from "../../api/media";
import { useUpload } from "../../api/upload";
import { WhichLevel } from "../../setup/which-level";
import { WhichRegion } from "../../setup/which-region";
import { t } from "../../shell/words";
import { IconButton } from "../../ui/button";
import { Card } from "../../ui/card";
import { Field } from "../../ui/field";
import { FileButton } from "../../ui/file-button";
import { Refusal } from "../../ui/refusal";
import { Segmented } from "../../ui/segmented";
import { isForEveryone, type Part } from "./offer";
import { SavedNights } from "./saved-nights";

type Slot = Schema["Slot"];

const slotNames = (): Record<Slot, string> => ({
  lobby: t("web-slot-lobby"),
  question: t("web-slot-question"),
  hurry: t("web-slot-hurry"),
  lock: t("web-slot-lock"),
  suspense: t("web-slot-suspense"),
  right: t("web-slot-right"),
  wrong: t("web-slot-wrong"),
  milestone: t("web-slot-milestone"),
  podium: t("web-slot-podium"),
});

/** All that makes a show its host's own. It is folded away, since none of it is needed. */
export function OwnShow(part: Part) {
  const { offer, choices, change } = part;
  const look = choices.look ?? {};
  const audio = look.audio ?? [];
  const { progress, error, send } = useUpload();
  const [misfit, setMisfit] = useState<string>();
  const set = (some: Schema["Look"]) => change({ look: { ...look, ...some } });
  const upload = async (file: File, kind: Schema["Media"]["kind"], use: (id: string) => void) => {
    setMisfit(undefined);
    const media = await send<Schema["Media"]>("/api/v1/media", file);
    if (media?.kind === kind) use(media.id);
    else if (media)
      setMisfit(kind === "picture" ? t("web-look-not-picture") : t("web-look-not-audio"));
  };
  const setAudio = (slot: Slot, id?: string) =>
    set({ audio: [...audio.filter((own) => own.slot !== slot), ...(id ? [{ slot, id }] : [])] });
  const hasLevels = choices.game === "quiz" && (choices.banks ?? [BUILT_IN]).includes(BUILT_IN);
  return (
    <Card>
      <details class="folded">
        <summary>{t("web-look")}</summary>
        <div class="stack">
          <Field
            label={t("web-look-title")}
            maxLength={80}
            value={look.title ?? ""}
            onValue={(title) => set({ title })}
          />
          <Segmented<Schema["Theme"]>
            label={t("web-look-theme")}
            choices={[
              { value: "studio", label: t("web-theme-studio") },
              { value: "bright", label: t("web-theme-bright") },
              { value: "festival", label: t("web-theme-festival") },
            ]}
            value={look.theme ?? "studio"}
            onValue={(theme) => set({ theme })}
          />
          {hasLevels && (
            <>
              <WhichLevel level={choices.level} onLevel={(level) => change({ level })} />
              <p class="muted host-hint">{t("web-level-hint")}</p>
              <WhichRegion region={choices.region} onRegion={(region) => change({ region })} />
            </>
          )}
          {offer.mayUpload && (
            <>
              <div class="row">
                {look.logo && (
                  <img
                    class="host-logo"
                    src={mediaSource({ id: look.logo })}
                    alt={t("web-look-logo")}
                  />
                )}
                <FileButton
                  icon={picture}
                  label={t("web-look-logo")}
                  accept="image/*"
                  onFile={(file) => upload(file, "picture", (logo) => set({ logo }))}
                />
                {look.logo && (
                  <IconButton
                    icon={cross}
                    label={t("web-look-no-logo")}
                    onClick={() => set({ logo: null })}
                  />
                )}
              </div>
              <details class="folded">
                <summary>{t("web-look-audio")}</summary>
                <ul class="host-slots">
                  {(Object.entries(slotNames()) as [Slot, string][]).map(([slot, name]) => {
                    const isOwn = audio.some((own) => own.slot === slot);
                    const label = isOwn ? t("web-look-audio-yours") : t("web-look-audio-choose");
                    return (
                      <li key={slot}>
                        <span>{name}</span>
                        <FileButton
                          icon={notes}
                          label={label}
                          name={`${name}: ${label}`}
                          accept="audio/*"
                          onFile={(file) => upload(file, "sound", (id) => setAudio(slot, id))}
                        />
                        {isOwn && (
                          <IconButton
                            icon={cross}
                            label={t("web-look-audio-usual", { slot: name })}
                            onClick={() => setAudio(slot)}
                          />
                        )}
                      </li>
                    );
                  })}
                </ul>
              </details>
              {progress !== undefined && (
                <progress aria-label={t("editor-sending")} value={progress} />
              )}
              <Refusal message={error?.message ?? misfit} />
              {!isForEveryone(choices) && <SavedNights {...part} items={[]} />}
            </>
          )}
          <p class="muted">{t("web-look-hint")}</p>
        </div>
      </details>
    </Card>
  );
}
