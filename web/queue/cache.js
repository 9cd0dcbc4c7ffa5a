// The server's last word on the games scored here, for a page that starts with no signal and for
// the phone's other tabs.

import { forget, load, namesFrom, save } from "../lib/storage.js";

const GAMES_KEPT = 8;

/**
 * @param {number} id
 * @returns {GameState | null}
 */
export const cachedState = (id) => load(`cache:state:${id}`);

/**
 * Whether `state` should replace `known`. A stream and a reply can overtake each other.
 * @param {GameState} state
 * @param {GameState | null} known
 */
export const supersedes = (state, known) =>
  state.created !== known?.created || state.actions >= known.actions;

/**
 * @param {GameState} state
 * @param {boolean} [certain] It stands even with a shorter log, as after a backup is restored.
 */
export function cacheState(state, certain = false) {
  if (!certain && !supersedes(state, cachedState(state.id))) return;
  const name = `cache:state:${state.id}`;
  save(name, state);
  const others = namesFrom("cache:state:").filter((other) => other !== name);
  if (others.length < GAMES_KEPT) return;
  others.sort((a, b) => load(a)?.updated - load(b)?.updated);
  forget(others[0]);
}

/**
 * Tables are large, so only the latest game's is kept.
 * @param {"nodes" | "guide"} kind
 * @param {string} queue
 * @param {unknown} table
 */
export const cacheTable = (kind, queue, table) => save(`cache:${kind}`, { queue, table });

/**
 * @param {"nodes" | "guide"} kind
 * @param {string} queue
 */
export function cachedTable(kind, queue) {
  const cached = load(`cache:${kind}`);
  return cached?.queue === queue ? cached.table : {};
}
