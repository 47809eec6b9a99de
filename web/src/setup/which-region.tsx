import type { Schema } from "../api/client";
import { useHome } from "../api/profile";
import { t } from "../shell/words";
import { Select } from "../ui/field";

type Region = Schema["Region"];

/** Whose local questions are asked. Until one is chosen, the server goes by the language. */
export function WhichRegion(props: { region?: Region | null; onRegion: (next?: Region) => void }) {
  const usual = useHome()?.usual_region;
  const names: Record<Region, string> = {
    world: t("region-world"),
    india: t("region-india"),
    japan: t("region-japan"),
    uk: t("region-uk"),
    us: t("region-us"),
    all: t("region-all"),
  };
  const choices = Object.entries(names).map(([value, label]) => ({
    value: value as Region,
    label,
  }));
  return (
    <Select
      label={t("setup-region")}
      choices={choices}
      value={props.region ?? usual}
      onValue={props.onRegion}
    />
  );
}
