import { api } from "../api/client";

/** Asks for what anyone with the code may know of a room. */
export const findRoom = (code: string) => () =>
  api.GET("/api/v1/rooms/{code}", { params: { path: { code } } });
