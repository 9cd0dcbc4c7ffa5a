// Typing a result, for a single game or for a match of an event.

import { h, setText } from "../lib/dom.js";
import { field, select, textBox } from "../lib/form.js";
import { read } from "../lib/keys.js";
import { say } from "../lib/words.js";

/**
 * @param {string[]} names
 * @param {AsTyped} typed What the fields start with.
 * @param {string} [label] The score's.
 */
export function scoreFields(names, typed, label = say("day-score", { name: names[0] })) {
  const score = textBox({ value: typed.score ?? "" });
  const winner = select(
    [
      ["", say("day-by-score")],
      [1, names[0]],
      [2, names[1]],
    ],
    typed.winner ?? "",
  );
  const fields = [
    field(label, score),
    h("small", {}, say("day-score-forms")),
    field(say("day-winner"), winner),
  ];
  const read = () => ({
    score: score.value.trim() || undefined,
    winner: Number(winner.value) || undefined,
  });
  return { fields, read };
}

/**
 * Warns if a game's phone may hold taps that a typed result would shut out.
 * @param {string} api The game's.
 */
export function quietWarning(api) {
  const element = h("p", { class: "notice", role: "alert" });
  /** @type {Promise<import("../lib/api.js").Reply<Heard>>} */
  const asked = read(`${api}/heard`);
  asked.then((reply) => {
    if (!reply.ok) return;
    const { quiet, waiting } = reply.body;
    if (waiting) setText(element, say("day-holding-warning", { count: waiting }));
    else if (quiet) setText(element, say("day-quiet-warning", { minutes: Math.ceil(quiet / 60) }));
  });
  return element;
}
