import { api, type Schema } from "../api/client";
import { type Handling, request } from "../api/failure";
import { keepNotices } from "../shell/notices";
import { navigate } from "../shell/router";
import { keepToken } from "./tokens";

/** Opens a room, and goes to its console. */
export async function openRoom(body: Schema["RoomChoices"], handling?: Handling): Promise<void> {
  const pass = await request(() => api.POST("/api/v1/rooms", { body }), handling);
  if (!pass) return;
  keepToken("console", pass.code, pass.token);
  keepNotices(pass.code, pass.notices);
  navigate(`/console/${pass.code}`);
}
