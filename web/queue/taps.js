// The taps that wait on this phone. Each has a storage entry of its own, so two tabs never write
// over each other's.

import { forget, hasUnsaved, load, namesFrom, save } from "../lib/storage.js";

const changes = new EventTarget();

/**
 * Names a game's queue. Another file's games have the same ids, but not the same times.
 * @param {{ id: number, created: number }} game
 */
export const queueOf = ({ id, created }) => `${id}-${created}`;

/** @param {Tap} tap */
const entryOf = (tap) => `tap:${queueOf(tap.game)}:${tap.id}`;

/**
 * @param {string} queue
 * @returns {Tap[]} Oldest first.
 */
export function tapsIn(queue) {
  const taps = namesFrom(`tap:${queue}:`).map(load).filter(Boolean);
  return taps.sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
}

export const queues = () => [...new Set(namesFrom("tap:").map((name) => name.split(":")[1]))];

/** @param {Tap} tap */
export function keepTap(tap) {
  if (save(entryOf(tap), tap)) return;
  // A tap matters more than anything that can be fetched again.
  namesFrom("cache:").forEach(forget);
  save(entryOf(tap), tap);
}

/** @param {Tap} tap */
export const dropTap = (tap) => forget(entryOf(tap));

/** Whether closing the page would lose a tap. */
export const tapsAtRisk = () => hasUnsaved("tap:");

/** @param {GameState} [state] What the server has just answered. */
export function announce(state) {
  changes.dispatchEvent(new CustomEvent("change", { detail: state }));
}

/**
 * Follows every queue, in this tab and in others.
 * @param {(state?: GameState) => void} listener
 * @param {AbortSignal} [signal]
 */
export function onQueueChange(listener, signal) {
  /** @param {Event} event */
  const relay = (event) => listener(/** @type {CustomEvent} */ (event).detail ?? undefined);
  changes.addEventListener("change", relay, { signal });
}

addEventListener("storage", ({ key }) => {
  if (key === null || /:(tap|cache:state):/.test(key)) announce();
});

addEventListener("beforeunload", (event) => {
  if (tapsAtRisk()) event.preventDefault();
});
