import play from "@phosphor-icons/core/fill/play-fill.svg";
import { useState } from "preact/hooks";
import { useAction } from "../../api/action";
import type { Schema } from "../../api/client";
import { home, refreshHome } from "../../api/profile";
import { IfEnded, Resume, unfinishedGames } from "../../game/unfinished";
import { quitGame, startGame } from "../../game/use-game";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Dialog } from "../../ui/dialog";

/** The server would hand back an open game of the same kind, so that one is offered up first. */
export function Play(props: { game: Schema["NewGame"]; name: string; primary?: boolean }) {
  const { game, name, primary } = props;
  const [open, setOpen] = useState<Schema["OpenGame"]>();
  const { run } = useAction();
  const start = async () => {
    await refreshHome();
    const [waiting] = unfinishedGames(home.value, game.game);
    if (waiting) setOpen(waiting);
    else await startGame(game);
  };
  const replace = async (id: string) => {
    setOpen(undefined);
    if (await quitGame(id)) await startGame(game);
  };
  return (
    <>
      <Button
        tone={primary ? "primary" : "plain"}
        icon={play}
        aria-label={t("editor-play-named", { name })}
        onClick={() => run(start)}
      >
        {t("editor-play")}
      </Button>
      {open && (
        <Dialog title={t("editor-open-game")} onClose={() => setOpen(undefined)}>
          <p class="user-text">{t("editor-open-game-advice", { name })}</p>
          <IfEnded open={open} />
          <Button tone="primary" onClick={() => run(() => replace(open.id))}>
            {t("editor-quit-and-play")}
          </Button>
          <Resume open={open} />
        </Dialog>
      )}
    </>
  );
}
