import type { Schema } from "../api/client";
import { t } from "../shell/words";
import { Refusal } from "./refusal";
import "./names.css";

interface Props {
  names: Schema["ListedName"][];
  /** Why the last one was refused. */
  error?: string;
  onName: (name: string) => void;
  /** Whether a name that is taken can be tapped too, by a pupil who has lost their seat. */
  mayBeTaken?: boolean;
}

/** A class's list, for a pupil to tap their own name. */
export function Names({ names, error, onName, mayBeTaken }: Props) {
  return (
    <>
      <h2>{t("web-class-tap-name")}</h2>
      <Refusal message={error} />
      <ul class="names">
        {names.map(({ name, taken }) => (
          <li key={name}>
            <button
              type="button"
              data-taken={taken}
              disabled={taken && !mayBeTaken}
              onClick={() => onName(name)}
            >
              <bdi>{name}</bdi> {taken && <small>{t("web-class-taken")}</small>}
            </button>
          </li>
        ))}
      </ul>
      <p class="muted">{t("web-class-name-help")}</p>
    </>
  );
}
