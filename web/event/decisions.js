// What waits for the manager.

import { h } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { openAdvance, openPlayer, openRequalifying, openRuling } from "./dialogs.js";
import { openMatch } from "./match-dialog.js";
import { control } from "./redraw.js";

/**
 * @param {ManagedEvent} managed
 * @param {Tie} tie
 */
function tieLine(managed, { block, place, names, is_ruled, is_urgent: urgent }) {
  const id = urgent ? "day-tie-across" : is_ruled ? "day-tie-ruled" : "day-tie";
  const label = say(is_ruled ? "day-rule-again" : "day-rule");
  return h(
    "div",
    { class: urgent ? "decision notice" : "decision" },
    h("p", {}, say(id, { block, place, names: names.join(", ") })),
    control(
      JSON.stringify(names),
      label,
      () => openRuling(managed, names),
      urgent ? "primary" : "",
    ),
  );
}

/** @param {ManagedEvent} managed */
export function decisions(managed) {
  const { state } = managed;
  const ties = state.ties.filter((tie) => tie.is_urgent);
  if (ties.length) return ties.map((tie) => tieLine(managed, tie));
  if (state.stage !== "blocks" || state.unplayed) return [];
  const advance = control("advance", say("day-advance"), () => openAdvance(managed), "primary");
  return [h("div", { class: "decision notice" }, h("p", {}, say("day-blocks-done")), advance)];
}

/**
 * Where a stored event differs from what today's rules would decide, each with the way to mend it.
 * @param {ManagedEvent} managed
 */
export const notices = (managed) =>
  managed.state.notices.map(({ code, messages, name, match }) => {
    const key = `${code}:${name ?? match}`;
    let mend = control(key, say("day-requalify"), () => openRequalifying(managed));
    if (name) mend = control(key, name, () => openPlayer(managed, name));
    if (match)
      mend = control(key, say("day-match", { id: match }), () => openMatch(managed, match));
    return h("div", { class: "decision notice" }, h("p", {}, translated(messages)), mend);
  });

/**
 * The ties that hold nothing up yet. Rain may make one of them matter.
 * @param {ManagedEvent} managed
 */
export function otherTies(managed) {
  return managed.state.ties.filter((tie) => !tie.is_urgent).map((tie) => tieLine(managed, tie));
}
