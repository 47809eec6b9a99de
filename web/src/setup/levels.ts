import type { Schema } from "../api/client";
import { t } from "../shell/words";

export const USUAL_LEVEL: Schema["Level"] = "adult";

export const levelNames = (): Record<Schema["Level"], string> => ({
  child: t("level-child"),
  junior: t("level-junior"),
  adult: t("level-adult"),
  expert: t("level-expert"),
});

export const levelChoices = () =>
  Object.entries(levelNames()).map(([value, label]) => ({
    value: value as Schema["Level"],
    label,
  }));
