// All that the manager can do to one match.

import { h } from "../lib/dom.js";
import { field, select, textBox } from "../lib/form.js";
import { say } from "../lib/words.js";
import { actionDialog } from "./act.js";
import {
  isOpen,
  lawnName,
  matchOf,
  pairing,
  progress,
  sideNames,
  stageName,
  venueOf,
} from "./describe.js";

/** @typedef {ReturnType<typeof actionDialog>} Dialog */

/**
 * @param {string} title
 * @param {...(import("../lib/dom.js").Child | import("../lib/dom.js").Child[])} content
 */
const fold = (title, ...content) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...content));

/**
 * @param {Dialog} dialog
 * @param {Match} match
 */
function resultForm(dialog, match) {
  const names = sideNames(match);
  const score = textBox({ value: isOpen(match) || match.score === "w/o" ? "" : match.score });
  const winner = select([
    ["", say("day-by-score")],
    [1, names[0]],
    [2, names[1]],
  ]);
  const fields = [
    field(say("day-score", { name: names[0] }), score),
    h("small", {}, say("day-score-forms")),
    field(say("day-winner"), winner),
  ];
  return dialog.form(fields, say(isOpen(match) ? "day-save-result" : "day-correct-result"), () => ({
    type: "result",
    match: match.id,
    score: score.value.trim() || undefined,
    winner: Number(winner.value) || undefined,
  }));
}

/**
 * @param {Dialog} dialog
 * @param {Match} match
 */
function absences(dialog, match) {
  const walkovers = sideNames(match).map((name, side) =>
    dialog.button(say("day-walkover", { name }), {
      type: "result",
      match: match.id,
      score: "w/o",
      winner: side + 1,
    }),
  );
  const neither = dialog.button(say("day-neither"), { type: "void", match: match.id });
  return fold(say("day-absent"), walkovers, neither);
}

/**
 * @param {Dialog} dialog
 * @param {EventState} state
 * @param {Match} match
 */
function moves(dialog, state, { id }) {
  const others = state.lawns.filter(({ match }) => match !== id);
  const lawn = select(
    others.map(({ lawn, match }) => {
      const there = matchOf(state, match);
      return [lawn, `${lawnName(state, lawn)}: ${there ? pairing(there) : say("day-free")}`];
    }),
  );
  const move = { type: "move", match: id };
  const fields = [field(say("day-move-to", { venue: venueOf(state) }), lawn)];
  return fold(
    say("day-move"),
    others.length > 0 &&
      dialog.form(fields, say("day-move-now"), () => ({ ...move, lawn: Number(lawn.value) }), ""),
    state.queue.includes(id) && dialog.button(say("day-move-next"), { ...move, to: "next" }),
    dialog.button(say("day-move-last"), { ...move, to: "last" }),
  );
}

/**
 * @param {Office} office
 * @param {number} id
 */
export function openMatch(office, id) {
  const { state } = office;
  const match = matchOf(state, id);
  if (!match) return;
  const dialog = actionDialog(office, pairing(match));
  const facts = [say("day-match", { id }), stageName(match), progress(state, match)];
  const scorer = h(
    "a",
    { class: "button", href: `/games/${match.game}/score` },
    say("page-score-here"),
  );
  const choices = match.names.includes(null)
    ? [h("p", {}, say("day-sides-unknown"))]
    : [
        resultForm(dialog, match),
        absences(dialog, match),
        isOpen(match) && moves(dialog, state, match),
      ];
  dialog.show(
    h("p", {}, facts.join(" · ")),
    choices,
    match.typed && dialog.button(say("day-reopen"), { type: "reopen", match: id }),
    match.status === "in_progress" && scorer,
  );
}
