import { useEffect, useState } from "preact/hooks";
import type { Schema } from "../../api/client";
import { useProfile } from "../../api/profile";
import { Results } from "../../game/results";
import { useMusic } from "../../music/player";
import { levelNames } from "../../setup/levels";
import { useAtom } from "../../shell/atom";
import { navigate } from "../../shell/router";
import { play } from "../../shell/sound";
import { t } from "../../shell/words";
import { Cheque } from "../../stage/cheque";
import { SaveKeepsake } from "../../stage/keepsake";
import { Review } from "../../stage/review";
import { Stage } from "../../stage/stage";
import { Button } from "../../ui/button";
import { Card } from "../../ui/card";
import { Dialog } from "../../ui/dialog";
import { Heading } from "../../ui/page";
import { lastChoices, remember } from "./choices";
import { musicWanted } from "./music";
import "./finale.css";

interface Props {
  game: Schema["Game"];
  view: Schema["QuizView"];
  result: Schema["QuizResult"];
}

export function Finale({ game, view, result }: Props) {
  const { prize, ending, farewell, review } = result;
  const profile = useProfile();
  const [reviewing, setReviewing] = useState(false);
  useMusic(useAtom(musicWanted), ending === "won" ? { slot: "podium" } : undefined);
  useEffect(() => {
    scrollTo(0, 0);
    if (prize) play(ending === "won" ? "win" : "milestone");
  }, []);
  return (
    <Stage mood={prize ? "triumph" : "calm"}>
      <div class="page stack">
        <Heading title={farewell} class="finale-title" />
        {prize && (
          <Cheque
            name={profile?.name ?? ""}
            prize={prize}
            correct={view.correct}
            count={view.ladder.length}
          />
        )}
        {game.next_level && <NextLevel level={game.next_level} />}
        <Results game={game} onAgain={() => navigate("/quiz")}>
          <Button onClick={() => setReviewing(true)}>{t("key-review")}</Button>
          {prize && (
            <SaveKeepsake
              kind="cheque"
              name={profile?.name ?? ""}
              award={prize}
              detail={t("cheque-memo", { correct: view.correct, count: view.ladder.length })}
            />
          )}
        </Results>
      </div>
      {reviewing && (
        <Dialog title={t("review-title")} onClose={() => setReviewing(false)}>
          <Review reveals={review} />
        </Dialog>
      )}
    </Stage>
  );
}

function NextLevel({ level }: { level: Schema["Level"] }) {
  const moveUp = () => {
    remember({ ...lastChoices(), level });
    navigate("/quiz");
  };
  return (
    <Card>
      <p>{t("level-earned", { level: levelNames()[level] })}</p>
      <div class="row">
        <Button tone="primary" onClick={moveUp}>
          {t("key-level-up")}
        </Button>
      </div>
    </Card>
  );
}
