import { api } from "./client";
import { everyPage } from "./load";

/** The id of the bank that comes with the program. */
export const BUILT_IN = "builtin";

export const fetchBanks = () =>
  everyPage((query) => api.GET("/api/v1/banks", { params: { query } }));

export const fetchDecks = () =>
  everyPage((query) => api.GET("/api/v1/decks", { params: { query } }));

export const fetchLadders = () =>
  everyPage((query) => api.GET("/api/v1/ladders", { params: { query } }));

export const fetchClasses = () =>
  everyPage((query) => api.GET("/api/v1/classes", { params: { query } }));
