import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Segmented } from "../ui/segmented";
import { levelChoices, USUAL_LEVEL } from "./levels";

type Level = Schema["Level"];

export function WhichLevel(props: { level?: Level | null; onLevel: (level: Level) => void }) {
  return (
    <Segmented
      label={t("setup-level")}
      choices={levelChoices()}
      value={props.level ?? USUAL_LEVEL}
      onValue={props.onLevel}
    />
  );
}
