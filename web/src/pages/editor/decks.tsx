import { useState } from "preact/hooks";
import { api, type Schema } from "../../api/client";
import { attempt } from "../../api/failure";
import { fetchDecks } from "../../api/lists";
import { useLoad } from "../../api/load";
import { mediaSource } from "../../api/media";
import { nameOf, useUpload } from "../../api/upload";
import { announce } from "../../shell/announce";
import { t } from "../../shell/words";
import { Delete } from "../../ui/delete";
import { DropZone } from "../../ui/drop-zone";
import { Icon } from "../../ui/icon";
import { Pending } from "../../ui/pending";
import { AddPictures } from "./deck-pictures";
import { Taken } from "./import";
import { Listing } from "./parts";
import { Play } from "./play";

async function fetchOwn(): Promise<Schema["Deck"][]> {
  const decks = await fetchDecks();
  return decks.filter((deck) => deck.own);
}

export function Decks() {
  const decks = useLoad(fetchOwn);
  const { progress, error, send } = useUpload();
  const [clash, setClash] = useState<{ file: File; name: string }>();

  const upload = async (file: File, name: string, replace?: boolean) => {
    setClash(undefined);
    // The server replaces a deck of the same name unasked, and the page's list may be old or late.
    const others = replace ? [] : await attempt(fetchOwn);
    if (!others) return;
    if (others.some((deck) => deck.name === name.trim())) return setClash({ file, name });
    if (!(await send("/api/v1/decks", file, { name }))) return;
    announce(t("editor-saved"));
    decks.reload();
    return true;
  };

  const newName = () => {
    const taken = decks.data?.map(({ name }) => name) ?? [];
    const names = [...taken, ""].map((_, at) => t("editor-picture-deck-name", { number: at + 1 }));
    return names.find((name) => !taken.includes(name)) ?? "";
  };

  return (
    <Listing title={t("editor-my-decks")} lead={t("editor-decks-lead")}>
      <DropZone
        label={t("editor-drop-deck")}
        hint={t("editor-drop-deck-hint")}
        paste={{
          label: t("editor-type-deck"),
          example: t("editor-type-deck-example"),
          name: t("editor-typed-deck"),
        }}
        progress={progress}
        error={error?.message}
        onFile={(file) => upload(file, nameOf(file))}
      />
      <AddPictures deck={newName} label={t("editor-picture-deck")} onAdded={decks.reload} />
      <p class="muted">{t("editor-picture-deck-hint")}</p>
      {!decks.data && <Pending error={decks.error} />}
      {decks.data?.map((deck) => (
        <Deck key={deck.id} deck={deck} onChange={decks.reload} />
      ))}
      {clash && (
        <Taken
          key={clash.name}
          name={clash.name}
          onChoice={({ name, replace }) => upload(clash.file, name, replace)}
          onClose={() => setClash(undefined)}
        />
      )}
    </Listing>
  );
}

function Deck({ deck, onChange }: { deck: Schema["Deck"]; onChange: () => void }) {
  const { id, name, cards, menu } = deck;
  const colors = menu.colors.filter((color) => color.name);
  return (
    <article class="card stack">
      <div class="list-entry">
        <div class="user-text">
          <h2>{name}</h2>
          <p class="muted">{t("editor-card-count", { count: cards })}</p>
        </div>
        <Play name={name} game={{ game: "cards", deck: id }} />
        <Delete
          label={t("editor-delete-deck")}
          warning={name}
          call={() => api.DELETE("/api/v1/decks/{id}", { params: { path: { id } } })}
          onDeleted={onChange}
        />
      </div>
      <ul class="editor-chips" aria-label={t("editor-colors")}>
        {colors.map((color) => (
          <li key={color.name}>
            {color.rgb && (
              <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
                <circle cx="10" cy="10" r="9" fill={color.rgb} stroke="currentColor" />
              </svg>
            )}
            {color.name}
          </li>
        ))}
      </ul>
      <ul class="editor-chips" aria-label={t("editor-deck-items")}>
        {menu.items.map((item) => (
          <li key={item.name}>
            {item.media ? (
              <img class="editor-chip-picture" src={mediaSource({ id: item.media })} alt="" />
            ) : (
              item.picture && <Icon shape={item.picture} />
            )}
            {item.name}
          </li>
        ))}
      </ul>
      <AddPictures deck={() => name} label={t("editor-add-pictures")} onAdded={onChange} />
    </article>
  );
}
