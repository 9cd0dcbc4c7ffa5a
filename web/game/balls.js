// Croquet balls, always with their colour's name.

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/** Each side's balls, in the order of a doubles side's `players`. */
const OF_SIDE = [
  ["blue", "black"],
  ["red", "yellow"],
];

/** @type {Record<string, string>} */
const SECOND_COLOURS = { blue: "green", red: "pink", black: "brown", yellow: "white" };

export const BALLS = Object.keys(SECOND_COLOURS);

/**
 * @param {string} ball
 * @param {Settings} settings
 */
const colourOf = (ball, settings) => (settings.second_colours ? SECOND_COLOURS[ball] : ball);

/**
 * Its colour, and in doubles its player.
 * @param {string} ball
 * @param {Settings} settings
 */
export function ballName(ball, settings) {
  const colour = say(`page-${colourOf(ball, settings)}`);
  const player = settings.players?.flat()[OF_SIDE.flat().indexOf(ball)];
  return player ? `${colour} (${player})` : colour;
}

/**
 * @param {string} ball
 * @param {Settings} settings
 */
export const ballChip = (ball, settings, text = ballName(ball, settings)) =>
  h("span", { class: "ball", "data-colour": colourOf(ball, settings) }, text);

/**
 * @param {Side} side
 * @param {Settings} settings
 */
export const ballsOf = (side, settings) =>
  OF_SIDE[side - 1].map((ball) => ballChip(ball, settings));

/** @param {string} ball */
export const sideOf = (ball) => (OF_SIDE[0].includes(ball) ? 1 : 2);
