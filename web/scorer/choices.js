// What the scorer is offered. The server has the last word on every action.

import { load, save } from "../lib/storage.js";
import { queueOf } from "../queue/book.js";

/**
 * While the score is unknown, a tap is better kept than turned away.
 * @param {View} view
 */
export const canPlay = ({ state, position, exact, isMine }) =>
  isMine && !state.closed && (!position.game_over || !exact);

/**
 * Strokes need to know whose turn it is, which neither a hoop nor a join with no ball tells.
 * @param {View} view
 */
export function knowsTurn({ position, trail }) {
  const last = trail[trail.length - 1]?.action;
  return position.scoring !== "hoops" && !(last?.type === "join" && !last.ball);
}

/** @param {View} view */
export function byStrokes(view) {
  const { state, position } = view;
  if (!knowsTurn(view)) return false;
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
