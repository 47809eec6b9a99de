import { encode } from "uqr";
import { Cells } from "../ui/cells";

/** Dark on white with its quiet zone, whatever the theme: not every scanner reads the reverse. */
export function Qr({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { ecc: "M", border: 3 });
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label}>
      <rect width={size} height={size} fill="#fff" />
      <Cells rows={data} />
    </svg>
  );
}
