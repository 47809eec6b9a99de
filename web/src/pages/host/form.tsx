import seat from "@phosphor-icons/core/fill/armchair-fill.svg";
import cards from "@phosphor-icons/core/fill/cards-three-fill.svg";
import chosen from "@phosphor-icons/core/fill/check-circle-fill.svg";
import target from "@phosphor-icons/core/fill/target-fill.svg";
import crowd from "@phosphor-icons/core/fill/users-three-fill.svg";
import { useId } from "preact/hooks";
import { useAction } from "../../api/action";
import type { Handling } from "../../api/failure";
import { useChoices } from "../../shell/kept";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Icon } from "../../ui/icon";
import { Refusal } from "../../ui/refusal";
import { OwnShow } from "./look";
import { Night } from "./night";
import {
  type Choices,
  hasNight,
  isForEveryone,
  type Offer,
  type Part,
  stillOffered,
} from "./offer";
import { Prizes, Questions } from "./questions";
import { Rules } from "./rules";
import { WhichClass } from "./which-class";
import "./host.css";

interface Props {
  /** Under this, the choices are kept while the host looks at another page. */
  name: string;
  offer: Offer;
  onOffer: () => void;
  present?: Choices;
  /** The words of the button that starts it for real. */
  go: string;
  onGo: (choices: Choices, handling: Handling) => Promise<unknown>;
}

/** A room's game. It is no `form`, since the dialogs that it opens hold their own. */
export function GameForm({ name, offer, onOffer, present, go, onGo }: Props) {
  const [choices, setChoices] = useChoices<Choices>(name, (last) =>
    last ? stillOffered(last, offer, present) : (present ?? { game: "quiz", format: "everyone" }),
  );
  const { run, refusal, forgetRefusal } = useAction();
  const change = (part: Choices) => {
    setChoices(part);
    forgetRefusal();
  };
  const submit = (rehearsal: boolean) => {
    const faulty = document.querySelector<HTMLElement>(".host-form [aria-invalid=true]");
    if (faulty) return faulty.focus();
    // A mistyped range that is out of sight must not hold up another game.
    const night = hasNight(choices) ? choices.night : [];
    const needsRange = choices.game === "number" || night?.some(({ type }) => type === "number");
    const range = needsRange ? choices.range : undefined;
    const jokers = isForEveryone(choices) && choices.jokers;
    run((handling) => onGo({ ...choices, range, night, jokers, rehearsal }, handling));
  };
  const part = { offer, onOffer, present, choices, change };
  return (
    <div class="host-form stack">
      {!present && <WhichClass {...part} nobody={t("web-class-anyone")} />}
      <Kinds {...part} />
      {present && present.game !== choices.game && <p class="muted">{t("web-host-scales")}</p>}
      <div class="host-columns">
        {choices.game === "quiz" && <Questions {...part} />}
        <div class="stack">
          {isForEveryone(choices) && <Night key={String(choices.banks)} {...part} />}
          {choices.format === "show" && <Prizes {...part} />}
          <Rules key={`${choices.game} ${choices.format}`} {...part} />
          <OwnShow {...part} />
        </div>
      </div>
      <p class="muted host-rehearsal">{t("web-host-rehearse-hint")}</p>
      <div class="dock host-dock">
        <Refusal message={refusal} />
        <Button onClick={() => submit(true)}>{t("web-host-rehearse")}</Button>
        <Button tone="primary" big onClick={() => submit(false)}>
          {go}
        </Button>
      </div>
    </div>
  );
}

function Kinds({ choices, change }: Part) {
  const name = useId();
  const kinds = [
    ["quiz", "everyone", crowd, t("web-host-everyone"), t("web-host-everyone-hint")],
    ["quiz", "show", seat, t("web-host-show"), t("web-host-show-hint")],
    ["cards", "everyone", cards, t("web-host-cards"), t("web-host-cards-hint")],
    ["number", "everyone", target, t("web-host-number"), t("web-host-number-hint")],
  ] as const;
  return (
    <fieldset class="host-kinds" aria-label={t("column-game")}>
      {kinds.map(([game, format, icon, title, hint]) => {
        const checked = game === choices.game && format === choices.format;
        return (
          <label key={title} class="host-kind">
            <input
              type="radio"
              name={name}
              checked={checked}
              onChange={() =>
                change({ game, format, questions: 0, timer: choices.class ? "off" : "auto" })
              }
            />
            <span class="host-kind-icons">
              <Icon shape={icon} />
              {checked && <Icon shape={chosen} />}
            </span>
            <strong>{title}</strong>
            <span class="muted">{hint}</span>
          </label>
        );
      })}
    </fieldset>
  );
}
