import photo from "@phosphor-icons/core/bold/camera-bold.svg";
import video from "@phosphor-icons/core/bold/video-camera-bold.svg";
import { useEffect, useRef, useState } from "preact/hooks";
import { request } from "../../api/failure";
import { useAtom } from "../../shell/atom";
import { t } from "../../shell/words";
import { Button } from "../../ui/button";
import { Select } from "../../ui/field";
import { FileButton } from "../../ui/file-button";
import { Refusal } from "../../ui/refusal";
import { scan } from "./camera";
import { takesAnswers, useConsole } from "./context";
import "./cards.css";

/** Reading a class's answer cards, live or from a photograph. It shows who was read, never what they chose. */
export function Cards() {
  const { camera, controls, scene, view } = useConsole();
  const isUnfit = takesAnswers(scene) && !controls.takes_cards;
  const missing = view.roster?.seats.filter(({ phone, answered }) => !phone && !answered) ?? [];
  return (
    <>
      {camera.stream && <Preview stream={camera.stream} />}
      <Refusal message={camera.problem} />
      <div class="row">
        <Button icon={video} onClick={() => camera.want(!camera.wanted)}>
          {camera.wanted ? t("web-camera-stop") : t("web-camera-start")}
        </Button>
        {controls.takes_cards && <Photo key={scene.question} />}
      </div>
      {camera.stream && <Devices stream={camera.stream} />}
      {isUnfit && <p class="muted">{t("class-not-one-option")}</p>}
      {controls.takes_cards && missing.length > 0 && (
        <p class="muted user-text">
          {t("web-camera-missing", { names: missing.map(({ name }) => name).join(", ") })}
        </p>
      )}
    </>
  );
}

function Preview({ stream }: { stream: MediaStream }) {
  const { camera, view, controls } = useConsole();
  const element = useRef<HTMLVideoElement>(null);
  const seen = useAtom(camera.seen);
  useEffect(() => {
    if (element.current) element.current.srcObject = stream;
  }, [stream]);
  const isRead = (name: string) =>
    controls.takes_cards && view.roster?.seats.some((seat) => seat.name === name && seat.answered);
  return (
    <figure class="stack desk-camera">
      <div aria-hidden="true">
        <video ref={element} autoplay muted playsInline />
        {seen.map(({ name, option, x, y, size }) => (
          <span
            key={name}
            data-state={isRead(name) ? "read" : typeof option === "number" ? "seen" : "doubtful"}
            style={{ left: `${x * 100}%`, top: `${y * 100}%`, width: `${size * 130}%` }}
          >
            {isRead(name) ? "✓" : typeof option === "number" ? "" : "?"}
          </span>
        ))}
      </div>
      <figcaption class="muted">
        <strong>{t("web-camera-in-sight", { count: seen.length })}</strong> {t("web-camera-hint")}
      </figcaption>
    </figure>
  );
}

function Devices({ stream }: { stream: MediaStream }) {
  const { camera } = useConsole();
  const [devices, setDevices] = useState<MediaDeviceInfo[]>([]);
  useEffect(() => void navigator.mediaDevices.enumerateDevices().then(setDevices), [stream]);
  const cameras = devices.filter(({ kind }) => kind === "videoinput");
  if (cameras.length < 2) return null;
  return (
    <Select
      label={t("web-camera")}
      choices={cameras.map(({ deviceId, label }) => ({ value: deviceId, label }))}
      value={stream.getVideoTracks()[0]?.getSettings().deviceId ?? ""}
      onValue={(device) => camera.want(true, device)}
    />
  );
}

function Photo() {
  const console = useConsole();
  const [note, setNote] = useState("");
  const read = async (file: File) => {
    setNote(t("editor-reading"));
    const cards = await request(() => scan(console, file), {
      onRefusal: ({ message }) => setNote(message),
    });

    if (!cards) return;
    const answers = cards.flatMap(({ name, option }) =>
      typeof option === "number" ? [{ name, option }] : [],
    );
    const isTaken = await console.order({
      type: "answers",
      question: console.scene.question,
      answers,
    });
    setNote(isTaken ? t("class-cards-read", { count: answers.length }) : "");
  };
  return (
    <>
      <FileButton
        icon={photo}
        label={t("web-camera-photo")}
        accept="image/*"
        capture
        onFile={read}
      />
      <p role="status">{note}</p>
    </>
  );
}
