// Croquet balls, always with their colour's name.

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/**
 * Its colour, and in doubles its player.
 * @param {BallState} ball
 */
export function ballName({ colour, player }) {
  const name = say(`page-${colour}`);
  return player ? `${name} (${player})` : name;
}

/** @param {BallState} ball */
export const ballChip = (ball, text = ballName(ball)) =>
  h("span", { class: "ball", "data-colour": ball.colour }, text);

/**
 * @param {Side} side
 * @param {BallState[]} balls
 */
export const ballsOf = (side, balls) => balls.filter((ball) => ball.side === side);

/**
 * The ball whose turn it is, if that is known.
 * @param {GameState} state
 * @param {Outlook} position
 */
export const ballToPlay = ({ balls }, { next_ball }) =>
  balls.find(({ ball }) => ball === next_ball);

/** @param {BallState} ball */
export const toPlayChip = (ball) => ballChip(ball, say("page-to-play", { ball: ballName(ball) }));
