// A lawn with two games: which of them a phone scores.

import { ballChip } from "../game/balls.js";
import { button, h } from "../lib/dom.js";
import { say } from "../lib/words.js";

/**
 * A lawn as the scorer of one set of colours sees it.
 * @param {LawnState} lawn
 * @param {boolean} isSecond
 * @returns {LawnState}
 */
export const inColours = (lawn, isSecond) =>
  isSecond ? { ...lawn, game: lawn.second_game, previous: lawn.second_previous } : lawn;

/**
 * Both games, by colour and name.
 * @param {LawnState} lawn
 * @param {(isSecond: boolean) => void} choose
 */
export function colourChoice(lawn, choose) {
  const choices = [false, true].map((isSecond) => {
    const { game } = inColours(lawn, isSecond);
    const label = [
      h("span", {}, say(isSecond ? "day-second-colours" : "day-first-colours")),
      game &&
        h(
          "span",
          { class: "details" },
          game.balls.map((ball) => ballChip(ball)),
        ),
      h("strong", {}, game ? game.names.join(" – ") : say("day-free")),
    ];
    const element = button(label, () => choose(isSecond));
    element.dataset.key = String(isSecond);
    return element;
  });
  return h("div", { class: "stack colours" }, h("h2", {}, say("day-which-game")), choices);
}
