import { useEffect, useMemo } from "preact/hooks";
import { type ApiError, api, type Schema, unreachable } from "../api/client";
import { failure, type Handling, request, settleFailure } from "../api/failure";
import { fetchHome, refreshHome } from "../api/profile";
import { Atom, useAtom } from "../shell/atom";
import { navigate } from "../shell/router";
import { language } from "../shell/words";

type Game = Schema["Game"];
type Move = Schema["Move"];
type ViewType = Game["view"]["type"];
export type ViewOf<T extends ViewType> = Extract<Game["view"], { type: T }>;

/** Lets the server's clock pass the deadline before it is asked. */
const EXPIRY_MARGIN_MS = 150;

/** The reply that started a game, until its page takes it: no other has the notices. */
let started: Game | undefined;
let starting: { body: Schema["NewGame"] } | undefined;

/** Starts a game, as a new guest if need be, and opens its page. */
export async function startGame(body: Schema["NewGame"], handling?: Handling): Promise<void> {
  // A second request would make a second guest. If the first waits at the banner, it goes again,
  // with what is chosen now.
  if (starting) {
    starting.body = body;
    return settleFailure(true);
  }
  const wanted = { body };
  starting = wanted;
  const game = await request(() => api.POST("/api/v1/games", wanted), handling);
  starting = undefined;
  if (game) {
    started = game;
    navigate(`/${game.game}/${game.id}`);
  }
  // There may be a new guest, or a new day.
  await fetchHome().catch(() => {});
}

interface Seen {
  game?: Game;
  /** When `game` arrived, by `performance.now()`: its clock counts from here. */
  seenAt: number;
  notices: string[];
  /** Why the game cannot be opened. */
  error?: ApiError;
  /** A move is on its way. */
  busy: boolean;
}

/** One game, kept in step with the server. */
class GameLink {
  readonly seen: Atom<Seen>;
  /** Requests go one at a time, so that an older reply never replaces a newer. */
  #queue: Promise<unknown> = Promise.resolve();
  /** Counts the times that the game went on without this page. */
  #surprises = 0;

  constructor(readonly id: string) {
    const game = started?.id === id ? started : undefined;
    started = undefined;
    const notices = game?.notices ?? [];
    this.seen = new Atom<Seen>({ game, seenAt: performance.now(), notices, busy: false });
  }

  refresh = (): Promise<void> => this.#enqueue(() => this.#fetch());

  /** Gives the game after the move, or nothing if the move was not made. */
  send = async (move: Move, onRefusal?: Handling["onRefusal"]): Promise<Game | undefined> => {
    // A second tap must not become a second move. Holding the clock is no tap, and waits its turn.
    const exclusive = move.type !== "hold" && move.type !== "release";
    if (exclusive && this.seen.value.busy) return undefined;
    if (exclusive) this.#update({ busy: true });
    const surprises = this.#surprises;
    const game = await this.#enqueue(async () =>
      surprises === this.#surprises ? this.#post(move, onRefusal) : undefined,
    );
    if (exclusive) this.#update({ busy: false });
    return game;
  };

  async #post(move: Move, onRefusal = (error: ApiError) => failure.set(error)) {
    if (!failure.value?.passing) failure.set(undefined);
    const body = { prompt: this.seen.value.game?.prompt ?? 0, move };
    const params = { path: { id: this.id } };
    let stale = false;
    const game = await request(() => api.POST("/api/v1/games/{id}/moves", { params, body }), {
      repeatable: true,
      onRefusal(error) {
        stale = error.code === "stale";
        if (!stale) onRefusal(error);
      },
    });
    if (game) this.#update({ game, seenAt: performance.now() });
    else if (stale) await this.#fetch();
    return game ?? undefined;
  }

  async #fetch(): Promise<void> {
    const params = { path: { id: this.id } };
    const game = await request(() => api.GET("/api/v1/games/{id}", { params }), {
      repeatable: true,
      onRefusal: (error) => this.#update({ game: undefined, error }),
    });
    const { game: known, error } = this.seen.value;
    if (game?.prompt !== known?.prompt) this.#surprises++;
    if (game) this.#update({ game, seenAt: performance.now(), error: undefined });
    else if (!known && !error) this.#update({ error: unreachable() });
  }

  #enqueue<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result;
    return result;
  }

  #update(change: Partial<Seen>): void {
    this.seen.set({ ...this.seen.value, ...change });
  }
}

/** After a double dip there is no walking away, and quitting would cost what a wrong answer does. */
export const mustAnswer = (view?: Game["view"]): boolean =>
  view?.type === "quiz" && !view.result && !view.allowed.walk_away;

/** Leaves a game that is under way, to make room for a new one. False if that could not be done. */
export async function quitGame(id: string): Promise<boolean> {
  const link = new GameLink(id);
  await link.refresh();
  if (mustAnswer(link.seen.value.game?.view)) {
    navigate(`/quiz/${id}`);
    return false;
  }
  if (link.seen.value.game?.finished === false) await link.send({ type: "quit" });
  const { game, error } = link.seen.value;
  return game ? game.finished : error?.code === "not_found";
}

/** The game that `/KIND/ID` names. `view` is there once it has come. */
export function useGame<T extends ViewType>(id: string, type: T) {
  const link = useMemo(() => new GameLink(id), [id]);
  const seen = useAtom(link.seen);
  const { game, seenAt } = seen;
  const firstLanguage = useMemo(() => ({ code: game && language.value }), [link]);

  useEffect(() => {
    if (firstLanguage.code !== language.value) link.refresh();
    firstLanguage.code = undefined;
  }, [link, language.value]);

  useEffect(() => {
    const onVisible = () => document.hidden || link.refresh();
    document.addEventListener("visibilitychange", onVisible);
    return () => document.removeEventListener("visibilitychange", onVisible);
  }, [link]);

  useEffect(() => {
    const left = game?.view.type === "quiz" ? game.view.clock?.expires_in : undefined;
    if (typeof left !== "number") return;
    const timer = setTimeout(link.refresh, seenAt + left + EXPIRY_MARGIN_MS - performance.now());
    return () => clearTimeout(timer);
  }, [link, game, seenAt]);

  // The streak and the unfinished games have changed.
  useEffect(() => {
    if (game?.finished) refreshHome();
  }, [game?.finished]);

  useEffect(() => {
    if (game && game.view.type !== type) navigate(`/${game.game}/${id}`, { replace: true });
  }, [game, type, id]);

  const view = game?.view.type === type ? (game.view as ViewOf<T>) : undefined;
  return { ...seen, view, send: link.send };
}

export type Send = GameLink["send"];
