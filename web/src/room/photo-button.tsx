import camera from "@phosphor-icons/core/bold/camera-bold.svg";
import { useState } from "preact/hooks";
import { api } from "../api/client";
import { request } from "../api/failure";
import { type Pass, uploadWithPass } from "../api/pass";
import { t } from "../shell/words";
import { FileButton } from "../ui/file-button";

/** Sends a photograph for the hot seat: a player's own, or with a `name` the host's of anyone. */
export function PhotoButton({ pass, name }: { pass: Pass; name?: string }) {
  const [note, setNote] = useState("");
  const send = async (file: File) => {
    const call = uploadWithPass(pass, file);
    const post = () =>
      api.POST("/api/v1/rooms/{code}/photos", {
        ...call,
        params: { ...call.params, query: { name } },
      });
    setNote(t("web-room-sending"));
    await request(post, { repeatable: true, onRefusal: ({ message }) => setNote(message) });
    setNote((note) => (note === t("web-room-sending") ? "" : note));
  };
  return (
    <>
      <FileButton icon={camera} label={t("web-photo-add")} accept="image/*" onFile={send} />
      <p role="status">{note}</p>
    </>
  );
}
