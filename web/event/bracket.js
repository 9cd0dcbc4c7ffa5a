// The knockout as a tree. A large one is cut into parts that each fit a screen.

import { scoreOf } from "../game/describe.js";
import { h } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { matchOf, progress, sideNames, stageName } from "./describe.js";

const MOST_ROUNDS = 4;

/**
 * @param {EventState} state
 * @param {Match} match
 */
function box(state, match) {
  const sides = sideNames(match).map((name, side) => {
    const kind = match.winner === side + 1 ? "winner" : !match.names[side] && "unknown";
    return h("span", { class: kind }, name);
  });
  const result = [scoreOf(match), match.conceded_by && say("event-conceded")];
  const note = match.winner ? result.filter(Boolean).join(" ") : progress(state, match);
  const number = say("day-match", { id: match.id });
  return h(
    "div",
    { class: "fixture", "data-status": match.status },
    h("small", {}, h("span", {}, number), " ", h("b", {}, note)),
    sides,
  );
}

/**
 * @param {EventState} state
 * @param {Match} root
 * @returns {HTMLElement[]} The part that ends in `root`, then those that feed it.
 */
function parts(state, root) {
  /** @type {(Match | undefined)[][]} Each round has twice the places of the next, byes included. */
  const rounds = [];
  /** @type {(Match | undefined)[]} */
  let places = [root];
  // The early rounds get the full parts, and the last ones what is left over.
  const depth = ((root.round - 1) % MOST_ROUNDS) + 1;
  while (places.some(Boolean) && rounds.length < depth) {
    rounds.unshift(places);
    places = places.flatMap((match) =>
      (match?.from ?? [null, null]).map((id) => matchOf(state, id)),
    );
  }
  const columns = rounds.map((round) => {
    const [named] = round.flatMap((match) => match ?? []);
    const slots = round.map((match) => h("div", { class: "slot" }, match && box(state, match)));
    return h("div", { class: "stage" }, h("h3", {}, stageName(named)), slots);
  });
  const earlier = places.flatMap((match) => (match ? parts(state, match) : []));
  return [h("section", { class: "bracket" }, columns), ...earlier];
}

/**
 * A knockout's tree, and then any match for third place. A stage of another kind has neither.
 * @param {EventState} state
 * @param {Stage} stage
 */
export function bracket(state, { name, kind }) {
  const matches = state.matches.filter(({ stage }) => stage === name && kind === "knockout");
  const third = matches.find(({ third_place }) => third_place);
  const final = matches
    .filter((match) => match !== third)
    .sort((a, b) => a.round - b.round)
    .pop();
  const trees = final ? parts(state, final) : [];
  if (!third) return trees;
  const column = h(
    "div",
    { class: "stage" },
    h("h3", {}, stageName(third)),
    h("div", { class: "slot" }, box(state, third)),
  );
  return [...trees, h("section", { class: "bracket lone" }, column)];
}

/**
 * Who has won the event, or shares its first place, and who has won any other stage.
 * @param {EventState} state
 */
export function winners({ champion, placings, stages }) {
  const first = placings.filter(({ place }) => place === 1).map(({ name }) => name);
  const shared = first.length > 1 && say("day-shared-first", { names: first.join(", ") });
  const main = champion === null ? shared : say("event-champion", { name: champion });
  const isLast = (/** @type {Stage} */ { name }) =>
    !stages.some(({ setup }) => setup.from?.stage === name);
  const others = stages.flatMap((stage) => {
    const name = stage.winner !== champion && isLast(stage) && stage.winner;
    return name
      ? h("small", {}, say("event-stage-winner", { stage: translated(stage.title), name }))
      : [];
  });
  return (
    (Boolean(main) || others.length > 0) &&
    h("p", { class: "champion" }, main && h("span", {}, main), others)
  );
}
