import type { Schema } from "../api/client";
import { Logo } from "../ui/logo";
import type { Entry } from "./entries";
import "./picture.css";

const UNKNOWN_COLOR = "#b9b2c9";

function isLight(rgb: string): boolean {
  const channel = (at: number) => Number.parseInt(rgb.slice(at, at + 2), 16);
  return 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 140;
}

/** An item in a colour. It is outlined and lies on paper, so white reads as well as navy. */
export function Picture({ color, item }: { color?: Schema["Color"]; item: Schema["Item"] }) {
  const fill = color?.rgb ?? UNKNOWN_COLOR;
  return (
    <svg class="picture" viewBox="-8 -8 272 272" aria-hidden="true">
      {item.picture ? (
        <path d={item.picture} fill={fill} />
      ) : (
        <g data-light={isLight(fill)}>
          <circle cx="128" cy="128" r="116" fill={fill} />
          <circle class="picture-ring" cx="128" cy="128" r="98" />
          <text x="128" y="128">
            {/^\P{M}\p{M}*/u.exec(item.name)?.[0].toUpperCase()}
          </text>
        </g>
      )}
    </svg>
  );
}

export function Swatch({ color }: { color: Schema["Color"] }) {
  return <span class="swatch" style={{ background: color.rgb ?? UNKNOWN_COLOR }} />;
}

/** The card that was drawn: face down until it has a face. */
export function DrawnCard({ face, won }: { face?: Entry; won: boolean }) {
  return (
    <div class="drawn" data-turned={!!face} data-won={won}>
      <div class="drawn-back">
        <Logo />
      </div>
      {face && (
        <div class="drawn-face">
          <span class="drawn-number">{face.number}</span>
          <Picture color={face.color} item={face.item} />
          <span class="drawn-name">{face.name}</span>
        </div>
      )}
    </div>
  );
}
