// One side's throw, on its way to the server. It names its round, so it can land on no other.

import { call, isPrivate, isWrongKey, mayPass, newId, pause } from "../lib/api.js";
import { keyOf, read } from "../lib/keys.js";
import { forget, load, save } from "../lib/storage.js";
import { queueOf } from "../queue/book.js";

const RETRY = 1500;

/** @typedef {{ id: string, round: number, move: string }} HeldThrow */

/**
 * @param {GameState} game
 * @param {string} keyName
 * @param {object} listeners
 * @param {(reply: import("../lib/api.js").Reply<GameState>, isSettled: boolean) => void} listeners.answered
 * @param {AbortSignal} listeners.signal
 */
export function throwSender(game, keyName, { answered, signal }) {
  const [api, name] = [`/api/games/${game.id}`, `throw:${queueOf(game)}:${keyName}`];
  /** @type {HeldThrow | null} A reload finds it again. */
  let held = load(name);

  /**
   * @param {HeldThrow} own
   * @returns {Promise<import("../lib/api.js").Reply<GameState>>}
   */
  async function post({ id, round, move }) {
    // A server that has gone back to a backup may have given this number to another game.
    /** @type {import("../lib/api.js").Reply<GameState>} */
    const now = await read(api);
    if (!now.ok) return now;
    if (queueOf(now.body) !== queueOf(game)) return { ok: false, status: 404, body: {} };
    const body = { id, after: null, action: { type: "throw", round, move } };
    return call(`${api}/actions`, { key: keyOf(keyName), body, patience: 5000 });
  }

  async function deliver() {
    while (held && !signal.aborted) {
      const reply = await post(held);
      const isSettled = !mayPass(reply);
      if (isSettled) forget(name);
      if (isSettled) held = null;
      if (!signal.aborted) answered(reply, isSettled);
      if (isSettled) return;
      await pause(RETRY);
    }
  }
  deliver();

  return {
    isHolding: () => held !== null,
    /**
     * @param {number} round
     * @param {string} move
     */
    send(round, move) {
      if (held) return;
      held = { id: newId(), round, move };
      save(name, held);
      deliver();
    },
  };
}

/** @param {import("../lib/api.js").Reply} reply */
export const isStaleKey = (reply) => isWrongKey(reply) && !isPrivate(reply);
