// The server's own defaults and limits. Only this part of its description reaches the bundle.
import { "x-forms" as forms } from "../../openapi.json";
import type { Schema } from "./client";

export const { usual: USUAL, most: MOST, small_points_under: SMALL_POINTS_UNDER } = forms;

/** Those that a round can have, by how it is answered. */
export const TWISTS = forms.twists as Record<Schema["Pace"] | "buzzers", Schema["Twist"][]>;
