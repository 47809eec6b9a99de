// The console's camera. It watches between questions too, to know the cards that were left up.
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, type Schema, unwrap } from "../../api/client";
import { type Pass, uploadWithPass } from "../../api/pass";
import type { Link, State } from "../../room/link";
import { Atom } from "../../shell/atom";
import { keep, kept } from "../../shell/kept";
import { t } from "../../shell/words";
import { Steady } from "./steady";

const FRAME_MS = 150;
const RETRY_MS = 1000;
const QUALITY = 0.85;

export interface Camera {
  stream?: MediaStream;
  /** The cards in the latest frame. */
  seen: Atom<Schema["SeenCard"][]>;
  problem?: string;
  /** Whether the browser is being asked for it. */
  wanted: boolean;
  want: (wanted: boolean, device?: string) => void;
}

export const scan = (pass: Pass, picture: Blob) =>
  api.POST("/api/v1/rooms/{code}/scans", uploadWithPass(pass, picture));

function problemOf(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (!isSecureContext) return t("web-camera-insecure");
  if (name === "NotAllowedError") return t("web-camera-refused");
  return name === "NotReadableError" ? t("web-camera-busy") : t("web-camera-none");
}

const pause = (ms: number) => new Promise((done) => setTimeout(done, ms));

/** The open question that cards can answer. */
function openIn({ view }: State) {
  return view?.console?.takes_cards && view.scene ? view.scene : undefined;
}

async function watch(stream: MediaStream, pass: Pass, link: Link, seen: Camera["seen"]) {
  const video = Object.assign(document.createElement("video"), { muted: true, playsInline: true });
  const [canvas, steady] = [document.createElement("canvas"), new Steady()];
  video.srcObject = stream;
  await video.play();
  while (stream.active) {
    const [began, open] = [performance.now(), openIn(link.state.value)];
    [canvas.width, canvas.height] = [video.videoWidth, video.videoHeight];
    canvas.getContext("2d")?.drawImage(video, 0, 0);
    const frame = await new Promise<Blob | null>((done) =>
      canvas.toBlob(done, "image/jpeg", QUALITY),
    );
    const cards = await unwrap(() => scan(pass, frame ?? new Blob())).catch(async (error) => {
      if (frame && !(error instanceof ApiError && error.passing)) throw error;
      await pause(RETRY_MS);
    });
    if (!cards || !stream.active) continue;
    seen.set(cards);
    const answers = steady.see(cards, began, open?.question);
    if (open && answers.length) {
      const order = { type: "answers", question: open.question, answers } as const;
      // It names its question, so it needs no prompt, and counts even if the room has moved on.
      link.send({ type: "order", order });
    }
    await pause(began + FRAME_MS - performance.now());
  }
}

export function useCamera(pass: Pass, link: Link): Camera {
  const memory = `camera.${pass.code}`;
  const [chosen, setChosen] = useState(kept<{ device?: string }>(memory));
  const [state, setState] = useState<Pick<Camera, "stream" | "problem">>({});
  const seen = useRef(new Atom<Schema["SeenCard"][]>([])).current;
  const want: Camera["want"] = (wanted, device) => {
    keep(memory, wanted ? { device } : undefined);
    setChosen(kept(memory));
    setState({});
  };
  useEffect(() => {
    if (!chosen) return;
    let isOver = false;
    const size = { width: { ideal: 1920 }, height: { ideal: 1080 } };
    const video = {
      ...size,
      facingMode: "environment",
      deviceId: chosen.device && { exact: chosen.device },
    };
    const opening = (async () => navigator.mediaDevices.getUserMedia({ video }))();
    const fail = (problem: string) => {
      if (isOver) return;
      want(false);
      setState({ problem });
    };
    opening
      .then(async (stream) => {
        if (isOver) return;
        setState({ stream });
        await watch(stream, pass, link, seen);
        fail(t("web-camera-none"));
      })
      .catch((error) => fail(error instanceof ApiError ? error.message : problemOf(error)));
    return () => {
      isOver = true;
      seen.set([]);
      opening.then(
        (stream) => {
          for (const track of stream.getTracks()) track.stop();
        },
        () => {},
      );
    };
  }, [chosen]);
  return { ...state, seen, wanted: !!chosen, want };
}
