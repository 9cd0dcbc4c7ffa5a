// The calls under /api/study, which get all that they need each time, since the server keeps nothing.

import { call, complaint, mayPass } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { language, say } from "../lib/words.js";

/** @typedef {Record<string, string | number | boolean | null | undefined>} Options */

/** In milliseconds. A large game may have a whole class's ahead of it. */
const PATIENCE = 60_000;

/**
 * @template T
 * @param {string} name
 * @param {Pick<ChosenGame, "key" | "rules">} game
 * @param {Options} [options] Those that are empty or false are left out.
 * @param {{ records?: Blob | string, file?: boolean, patience?: number }} [sending]
 * @returns {Promise<import("../lib/api.js").Reply<T>>}
 */
export function askServer(name, game, options = {}, { records = "", ...sending } = {}) {
  const rules = new Blob([game.rules ?? ""]);
  const which = game.rules === undefined ? { game: game.key } : { rules: rules.size };
  const query = new URLSearchParams();
  for (const [option, value] of Object.entries({ ...which, lang: language, ...options })) {
    if (value || value === 0) query.set(option, String(value));
  }
  const body = new Blob([rules, records]);
  return call(`/api/study/${name}?${query}`, { body, patience: PATIENCE, ...sending });
}

/**
 * Fills an element from a call, unless something else has filled it by the time that it is answered.
 * @template T
 * @param {HTMLElement} element
 * @param {() => Promise<import("../lib/api.js").Reply<T>>} request
 * @param {(body: T) => import("../lib/dom.js").Child[]} draw
 * @returns {Promise<boolean>} Whether its answer or its refusal is shown.
 */
export async function showAnswer(element, request, draw) {
  const waiting = h("p", { role: "status" }, say("study-working"));
  fill(element, waiting);
  const reply = await request();
  if (!element.contains(waiting)) return false;
  if (reply.ok) {
    fill(element, draw(reply.body));
  } else {
    const retry = () => showAnswer(element, request, draw);
    const why = h("p", { class: "notice", role: "alert" }, complaint(reply));
    fill(element, why, mayPass(reply) && h("p", {}, button(say("study-retry"), retry)));
  }
  return true;
}
