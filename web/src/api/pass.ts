import { api } from "./client";

/** The way in to a room or a homework. */
export interface Pass {
  code: string;
  token: string;
}

/** A new console token, for the room's own host or the server's owner. */
export const askForPass = (code: string) =>
  api.POST("/api/v1/rooms/{code}/consoles", { params: { path: { code } } });

/** The options of a call to one of its own routes. */
export const withPass = ({ code, token }: Pass) => ({
  params: { path: { code } },
  headers: { Authorization: `Bearer ${token}` },
});

/** The same, for a call whose body is a file. */
export function uploadWithPass(pass: Pass, file: Blob) {
  const { params, headers } = withPass(pass);
  return {
    params,
    headers: { ...headers, "Content-Type": "application/octet-stream" },
    body: "",
    bodySerializer: () => file,
  };
}
