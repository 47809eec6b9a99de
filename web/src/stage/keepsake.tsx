// A certificate or a cheque as a picture, to save or to print.

import download from "@phosphor-icons/core/bold/download-simple-bold.svg";
import { useEffect, useRef } from "preact/hooks";
import { useAtom } from "../shell/atom";
import { saveAs } from "../shell/download";
import { show } from "../shell/look";
import { formatDate, t } from "../shell/words";
import { Button } from "../ui/button";

export interface Keepsake {
  kind: "certificate" | "cheque";
  name: string;
  /** A place, or a prize. */
  award: string;
  detail: string;
  /** When it was won, if not just now. */
  at?: string | null | undefined;
}

export function certificate(name: string, rank: number, score: number): Keepsake {
  const award = [t("web-place-first"), t("web-place-second"), t("web-place-third")][rank - 1] ?? "";
  return { kind: "certificate", name, award, detail: t("web-room-points", { count: score }) };
}

const WIDTH = 1800;
const [PAPER, INK, GILT] = ["#fff9ea", "#241436", "#b98a35"];
const RIBBONS: Record<string, string> = {
  studio: "#4a2088",
  bright: "#1847b8",
  festival: "#9c1630",
};

async function logo(): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  image.src =
    show.value.logo ?? document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href ?? "";
  return image.decode().then(
    () => image,
    () => undefined,
  );
}

async function draw(
  canvas: HTMLCanvasElement,
  { kind, name, award, detail, at }: Keepsake,
): Promise<void> {
  const [image, height] = [await logo(), kind === "cheque" ? 820 : 1240];
  [canvas.width, canvas.height] = [WIDTH, height];
  const pen = canvas.getContext("2d");
  if (!pen) return;
  const ribbon = RIBBONS[document.documentElement.dataset.theme ?? ""] ?? RIBBONS.studio ?? INK;
  const family = getComputedStyle(document.documentElement).fontFamily;
  const box = (colour: string, inset: number) => {
    pen.fillStyle = colour;
    pen.fillRect(inset, inset, WIDTH - 2 * inset, height - 2 * inset);
  };
  /** It shrinks to fit, so no name is cut. */
  const write = (
    text: string,
    [x, y, width]: [number, number, number],
    size: number,
    colour: string,
    align: CanvasTextAlign = "center",
  ) => {
    const font = (size: number) => `${size > 50 ? 800 : 500} ${size}px ${family}`;
    pen.font = font(size);
    pen.font = font(Math.min(size, (0.98 * size * width) / pen.measureText(text).width));
    [pen.fillStyle, pen.textAlign] = [colour, align];
    pen.fillText(text, x, y, width);
  };
  const rule = (x: number, y: number, width: number) => {
    pen.fillStyle = GILT;
    pen.fillRect(x, y, width, 3);
  };
  const emblem = (x: number, y: number, side: number) => {
    if (!image) return;
    const scale = side / Math.max(image.width, image.height);
    const [width, tall] = [scale * image.width, scale * image.height];
    pen.drawImage(image, x + (side - width) / 2, y + (side - tall) / 2, width, tall);
  };
  [ribbon, PAPER, GILT, PAPER].forEach((colour, at) => void box(colour, [0, 28, 44, 49][at] ?? 0));
  const date = formatDate(at ?? new Date().toISOString());
  if (kind === "cheque") {
    emblem(110, 95, 150);
    write(show.value.title ?? t("cheque-bank"), [290, 195, 1020], 68, ribbon, "left");
    write(date, [1690, 190, 350], 40, INK, "right");
    for (const [label, text, y] of [
      [t("cheque-pay"), name, 400],
      [t("cheque-sum"), award, 570],
    ] as const) {
      write(label, [110, y, 250], 44, INK, "left");
      write(text, [390, y, 1300], 92, INK, "left");
      rule(390, y + 32, 1300);
    }
    write(detail, [110, 715, 900], 40, INK, "left");
    write(t("cheque-signature"), [1690, 715, 600], 56, ribbon, "right");
  } else {
    emblem(780, 100, 240);
    write(show.value.title ?? "Hotseat", [900, 440, 1500], 72, ribbon);
    write(t("web-certificate-to"), [900, 560, 1500], 46, INK);
    write(name, [900, 730, 1500], 140, INK);
    rule(400, 785, 1000);
    write(award, [900, 930, 1500], 104, ribbon);
    write(detail, [900, 1020, 1500], 48, INK);
    write(date, [900, 1130, 1500], 38, INK);
  }
}

export function KeepsakePicture(keepsake: Keepsake) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const said = `${keepsake.name}: ${keepsake.award}, ${keepsake.detail}`;
  useEffect(() => void (canvas.current && draw(canvas.current, keepsake)), [said, useAtom(show)]);
  return <canvas ref={canvas} class="keepsake" role="img" aria-label={said} />;
}

export function SaveKeepsake(keepsake: Keepsake) {
  const save = async () => {
    const canvas = document.createElement("canvas");
    await draw(canvas, keepsake);
    canvas.toBlob((picture) => picture && saveAs(`${keepsake.name}.png`, picture));
  };
  return (
    <Button icon={download} onClick={save}>
      {keepsake.kind === "cheque" ? t("web-cheque-save") : t("web-certificate-save")}
    </Button>
  );
}
