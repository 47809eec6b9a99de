import type { Schema } from "../api/client";
import { Rich } from "../ui/rich";
import { letter } from "./letters";
import "./poll.css";

/** The audience's vote. Its bars grow from nothing, and glide when the shares change. */
export function Poll({ shares, options }: { shares: Schema["Share"][]; options: string[] }) {
  const most = Math.max(...shares.map((share) => share.percent));
  return (
    <ul class="poll">
      {shares.map(({ option, percent }) => (
        <li key={option} data-leading={percent === most} style={{ "--share": percent / 100 }}>
          <span class="poll-column">
            <b>{percent}%</b>
            <i />
          </span>
          <b class="poll-letter">{letter(option)}</b>
          <span class="poll-option">
            <Rich text={options[option]} />
          </span>
        </li>
      ))}
    </ul>
  );
}
