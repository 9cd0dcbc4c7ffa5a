// Whose extra strokes a game has. Those of a side that has no players' own count as one player's.

import { say } from "../lib/words.js";

/** @param {number[]} counts */
const bySide = (counts) => counts.map((count) => [count]);

/**
 * What each player of each side has at the start of a game.
 * @param {GameState} state
 */
export const strokesGiven = ({ settings }) =>
  (settings.strokes ?? bySide(settings.extra_strokes ?? [0, 0])).map((own) => [...own]);

/**
 * What each has left, as the server has it.
 * @param {GameState} state
 */
export const strokesLeft = ({ allowance, extra_strokes }) =>
  (allowance?.left ?? bySide(extra_strokes)).map((own) => [...own]);

/**
 * The players of a side who were given any. `player` is what a tap must say of them, if anything.
 * @param {GameState} state
 * @param {number} side
 */
export function holders(state, side) {
  const given = strokesGiven(state)[side - 1];
  const all = given.map((count, at) => ({
    at,
    name: state.allowance?.players[side - 1][at] ?? state.names[side - 1],
    player: given.length > 1 ? at + 1 : undefined,
  }));
  return all.filter(({ at }) => given[at] > 0);
}

/**
 * The player whose stroke a tap took.
 * @param {GameState} state
 * @param {{ side: number, player?: number }} action
 */
export const taker = (state, { side, player }) =>
  holders(state, side).find((own) => !player || (own.player ?? 1) === player);

/**
 * How many each of a side has left, in words.
 * @param {GameState} state
 * @param {number} side
 * @param {number[][]} left
 */
export const strokesInWords = (state, side, left) =>
  holders(state, side).map(({ at, name, player }) => {
    const count = left[side - 1][at];
    return player ? say("page-extras-of", { name, count }) : say("page-extras-left", { count });
  });
