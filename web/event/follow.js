// An event and the games on its lawns, from one stream.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { emptyState, idInPath } from "../lib/page.js";
import { follow } from "../lib/stream.js";
import { say } from "../lib/words.js";

export function noEvent() {
  const board = h("a", { class: "button", href: "/" }, say("page-all-games"));
  return emptyState(say("day-no-event"), say("page-no-game-why"), board);
}

/**
 * @param {object} listeners
 * @param {(state: EventState, games: Map<number | null, GameState>) => void} listeners.show
 * @param {() => void} listeners.missing The server has no such event.
 * @param {(connected: boolean) => void} listeners.connection
 * @param {AbortSignal} listeners.signal
 * @returns {(state: EventState) => void} Takes a state that came in a reply.
 */
export function followEvent({ show, missing, connection, signal }) {
  const api = `/api/events/${idInPath()}`;
  /** @type {Map<number | null, GameState>} */
  const games = new Map();
  /** @type {EventState | undefined} */
  let state;
  /**
   * Patches build on the stream's own state, which a reply may be ahead of.
   * @type {any}
   */
  let streamed;
  let frame = 0;

  function draw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (state && !signal.aborted) show(state, games);
    });
  }

  /**
   * @param {EventState} fresh
   * @param {boolean} [first]
   */
  function message(fresh, first) {
    if (first) games.clear();
    state = fresh;
    draw();
  }

  /** @param {string} data */
  function game(data) {
    const fresh = JSON.parse(data);
    games.set(fresh.id, fresh);
    draw();
  }

  /** @param {string} data */
  function patch(data) {
    const { fields, items } = JSON.parse(data);
    streamed = { ...streamed, ...fields };
    for (const name in items) streamed[name] = Object.assign([...streamed[name]], items[name]);
    message(streamed);
  }

  follow(`${api}/stream`, {
    signal,
    connection,
    message: (whole, first) => message((streamed = whole), first),
    named: { game, patch },
  });
  // A stream does not say why it failed, and the server may have no room for another.
  call(api).then(({ ok, status, body }) => {
    if (state || signal.aborted) return;
    if (ok) message(body);
    else if (status === 404) missing();
  });
  return message;
}
