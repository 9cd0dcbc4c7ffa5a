// What waits for the manager.

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { isOpen } from "./describe.js";
import { openAdvance, openRuling } from "./dialogs.js";
import { control } from "./redraw.js";

/**
 * @param {Office} office
 * @param {Tie} tie
 * @param {boolean} urgent
 */
function tieLine(office, { block, place, names, is_ruled }, urgent) {
  const id = urgent ? "day-tie-across" : is_ruled ? "day-tie-ruled" : "day-tie";
  const label = say(is_ruled ? "day-rule-again" : "day-rule");
  return h(
    "div",
    { class: urgent ? "decision notice" : "decision" },
    h("p", {}, say(id, { block, place, names: names.join(", ") })),
    control(JSON.stringify(names), label, () => openRuling(office, names), urgent ? "primary" : ""),
  );
}

/**
 * A tie can still be played out while its block has matches left.
 * @param {EventState} state
 * @param {Tie} tie
 */
const isUrgent = ({ matches }, { block, is_across_line, is_ruled }) =>
  is_across_line && !is_ruled && !matches.some((match) => match.block === block && isOpen(match));

/** @param {Office} office */
export function decisions(office) {
  const { state } = office;
  const ties = state.ties.filter((tie) => isUrgent(state, tie));
  if (ties.length) return ties.map((tie) => tieLine(office, tie, true));
  if (state.stage !== "blocks" || state.unplayed) return [];
  const advance = control("advance", say("day-advance"), () => openAdvance(office), "primary");
  return [h("div", { class: "decision notice" }, h("p", {}, say("day-blocks-done")), advance)];
}

/**
 * The ties that hold nothing up yet. Rain may make one of them matter.
 * @param {Office} office
 */
export function otherTies(office) {
  const { state } = office;
  return state.ties
    .filter((tie) => !isUrgent(state, tie))
    .map((tie) => tieLine(office, tie, false));
}
