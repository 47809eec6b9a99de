import type { Schema } from "../api/client";

export interface Entry {
  number: number;
  color: Schema["Color"];
  item: Schema["Item"];
  name: string;
}

/** The entry with this number, if the menu has one. */
export function entryAt({ colors, items }: Schema["Menu"], number: number): Entry | undefined {
  const color = colors[Math.floor((number - 1) / items.length)];
  const item = items[(number - 1) % items.length];
  return color && item && { number, color, item, name: `${color.name} ${item.name}`.trim() };
}
