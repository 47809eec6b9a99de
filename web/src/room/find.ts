import type { Call, Schema } from "../api/client";
import { language } from "../shell/words";

/** What anyone with the code may know of a room. */
export const findRoom =
  (code: string): Call<Schema["RoomInfo"]> =>
  async () => {
    const headers = { "Accept-Language": language.value };
    const response = await fetch(`/api/v1/rooms/${encodeURIComponent(code)}`, { headers });
    const body = await response.json();
    return { data: body, error: body, response };
  };
