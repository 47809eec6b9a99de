import left from "@phosphor-icons/core/bold/caret-left-bold.svg";
import right from "@phosphor-icons/core/bold/caret-right-bold.svg";
import type { ComponentChildren } from "preact";
import { t } from "../../shell/words";
import { IconButton } from "../../ui/button";
import { type Search, useConsole } from "./context";

/** The size of the server's window on the roster, and of a page of the report. */
export const PAGE = 50;
const FEW = 10;

interface Props {
  /** How many there are, and how many of them match. */
  all: number;
  total: number;
  size?: number;
  search: Search;
  onSearch: (search: Search) => void;
  children: ComponentChildren;
}

/** A search above a list of players, and its pages below, when it is long enough to need them. */
export function Searched({ all, total, size = PAGE, search, onSearch, children }: Props) {
  const { text, offset } = search;
  const turn = (by: number) => {
    if (offset + by >= 0 && offset + by < total) onSearch({ text, offset: offset + by });
  };
  return (
    <>
      {(all > FEW || text) && (
        <input
          type="search"
          class="unprinted"
          aria-label={t("web-desk-search")}
          placeholder={t("web-desk-search")}
          value={text}
          onInput={(event) => onSearch({ text: event.currentTarget.value, offset: 0 })}
        />
      )}
      {children}
      {text && !total && <p class="muted">{t("web-desk-no-match")}</p>}
      {(total > size || offset > 0) && (
        <div class="desk-pages unprinted">
          <IconButton
            icon={left}
            label={t("editor-previous")}
            aria-disabled={!offset}
            onClick={() => turn(-size)}
          />
          <p role="status">
            {t("web-desk-page", { from: offset + 1, to: Math.min(offset + size, total), total })}
          </p>
          <IconButton
            icon={right}
            label={t("editor-next")}
            aria-disabled={offset + size >= total}
            onClick={() => turn(size)}
          />
        </div>
      )}
    </>
  );
}

/** `Searched`, over the room's roster. */
export function Finder({ children }: { children: ComponentChildren }) {
  const { view, search, setSearch } = useConsole();
  return (
    <Searched
      all={view.tally?.players ?? 0}
      total={view.roster?.total ?? 0}
      size={view.room.listed ? 2 * PAGE : PAGE}
      search={search}
      onSearch={setSearch}
    >
      {children}
    </Searched>
  );
}
