// An event and the games on its lawns, from one stream.

import { read } from "../lib/keys.js";
import { idInPath, unavailable } from "../lib/page.js";
import { follow } from "../lib/stream.js";
import { say } from "../lib/words.js";

/**
 * @param {object} listeners
 * @param {(state: EventState, games: Map<number | null, GameState>) => void} listeners.show
 * @param {(reason: HTMLElement) => void} listeners.missing The server will not show it.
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
   * @type {EventState}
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
    /** @type {GameState} */
    const fresh = JSON.parse(data);
    games.set(fresh.id, fresh);
    draw();
  }

  /** @param {string} data */
  function patch(data) {
    /** @type {Patch} */
    const { fields, items } = JSON.parse(data);
    streamed = { ...streamed, ...fields };
    for (const [name, changed] of Object.entries(items)) {
      Reflect.set(streamed, name, Object.assign([...Reflect.get(streamed, name)], changed));
    }
    message(streamed);
  }

  follow(`${api}/stream`, {
    signal,
    connection,
    message: (/** @type {EventState} */ whole, first) => message((streamed = whole), first),
    named: { game, patch },
  });
  // A stream does not say why it failed, and the server may have no room for another.
  /** @type {Promise<import("../lib/api.js").Reply<EventState>>} */
  const asked = read(api);
  asked.then((reply) => {
    if (state || signal.aborted) return;
    const reason = unavailable(reply, say("day-no-event"));
    if (reply.ok) message(reply.body);
    else if (reason) missing(reason);
  });
  return message;
}
