// Tells the manager that a scorer's phone is in reach, and finds out if its key or the file has gone.

import { call, isWrongKey } from "../lib/api.js";
import { adoptKey, keyOf, MANAGER } from "../lib/keys.js";
import { recheck } from "../queue/sender.js";
import { allBooks } from "../queue/shelf.js";

const HEARTBEAT = 10_000;

/**
 * @param {string} api The game's or the lawn's.
 * @param {string} keyName
 * @param {object} options
 * @param {() => Book | undefined} options.book That of the game in play.
 * @param {() => boolean} [options.isSecond] Whether it scores a lawn's second game.
 * @param {(reply: import("../lib/api.js").Reply) => void} [options.answered]
 * @param {AbortSignal} options.signal
 * @returns {() => void} Beats now.
 */
export function startHeartbeat(api, keyName, { book, isSecond, answered, signal }) {
  async function beat() {
    if (document.hidden) return;
    // A link that was opened with no signal is still waiting to be tried.
    await adoptKey(keyName, `${api}/link`);
    const own = allBooks().filter(({ keys }) => keyName in keys);
    const waiting = own.flatMap(({ taps }) => taps).length;
    const body = { device: book()?.device, waiting, second_colours: isSecond?.() };
    let reply = await call(`${api}/heard`, { key: keyOf(keyName), body });
    if (isWrongKey(reply) && keyOf(MANAGER)) {
      reply = await call(`${api}/heard`, { key: keyOf(MANAGER), body });
    }
    if (!reply.ok) recheck();
    if (reply.status && !signal.aborted) answered?.(reply);
  }
  const timer = setInterval(beat, HEARTBEAT);
  signal.addEventListener("abort", () => clearInterval(timer));
  return beat;
}
