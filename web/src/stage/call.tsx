import { t } from "../shell/words";
import { Icon } from "../ui/icon";
import { Rich } from "../ui/rich";
import { LIFELINE_ICONS } from "./lifelines";
import "./call.css";

interface Props {
  aid: { type: "friend" | "expert"; says: string };
  /** The name of a friend who is in the room. */
  friend?: string | null;
}

/** A helper's advice as a conversation. Its lines appear in turn, but are all there to be read. */
export function Call({ aid: { type, says }, friend }: Props) {
  const ringing = friend ? t("web-stage-on-the-line", { name: friend }) : t("aid-ringing");
  const { icon, opening, asks } = {
    friend: { icon: LIFELINE_ICONS.phone, opening: ringing, asks: t("stage-ask-friend") },
    expert: {
      icon: LIFELINE_ICONS.expert,
      opening: t("aid-consulting"),
      asks: t("stage-ask-expert"),
    },
  }[type];
  return (
    <div class="call">
      <span class="call-helper">
        <Icon shape={icon} />
      </span>
      <p class="muted">{opening}</p>
      <p class="call-asks">{asks}</p>
      <p class="call-says">
        <Rich text={says} />
      </p>
    </div>
  );
}
