// What the scorer is offered. The server has the last word on every action.

import { load, save } from "../lib/storage.js";
import { queueOf } from "../queue/taps.js";

/**
 * While the score is unknown, a tap is better kept than turned away.
 * @param {View} view
 */
export const canPlay = ({ state, position, exact }) =>
  !state.closed && (!position.game_over || !exact);

/** @param {View} view */
export function byStrokes({ state, position }) {
  if (position.scoring === "hoops") return false;
  const choice = load("mode");
  return choice?.queue === queueOf(state)
    ? Boolean(choice.strokes)
    : position.scoring === "strokes";
}

/**
 * @param {View} view
 * @param {boolean} strokes
 */
export const chooseStrokes = ({ state }, strokes) =>
  save("mode", { queue: queueOf(state), strokes });

/**
 * @param {View} view
 * @param {Side} side
 */
export function extrasLeft({ state, waiting }, side) {
  let left = state.extra_strokes?.[side - 1] ?? 0;
  for (const { action, seen } of waiting) {
    const undone = action.type === "undo" ? seen.trail[seen.trail.length - 1]?.action : undefined;
    if (action.type === "next") left = state.settings.extra_strokes?.[side - 1] ?? 0;
    if (action.type === "extra" && action.side === side) left--;
    if (undone?.type === "extra" && undone.side === side) left++;
  }
  return left;
}
