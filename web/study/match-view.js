// A match against the computer on the screen: its score, its keys, its rounds and its end.

import { moveIcon } from "../game/round.js";
import { button, enable, fill, h, setText } from "../lib/dom.js";
import { holdOff } from "../lib/thumbs.js";
import { capitalised, say } from "../lib/words.js";
import { choiceOf } from "./choice.js";
import { keptMatch, playOut } from "./match.js";
import { table } from "./passages.js";

/** @param {Playable} move */
const icon = (move) => moveIcon({ ...move, label: move.name });

/** @param {PlayedMatch} played */
function lastRound({ moves, rounds }) {
  const round = rounds[rounds.length - 1];
  if (!round) return h("p", {}, say("study-sides"));
  const [own, other] = round.throws.map((at) => moves[at]);
  const shown = h("span", {}, `${own.name} – ${other.name}`);
  const told = h("p", {}, shown, " ", h("strong", {}, round.result), " ", `${round.why}.`);
  return h("div", { class: "round" }, icon(own), told, icon(other));
}

/** @param {PlayedMatch} played */
function history({ moves, rounds }) {
  const header = ["study-round", "study-you", "study-computer", "study-why", "study-score"];
  const rows = rounds.map(({ throws, why, score }, at) => [
    String(at + 1),
    ...throws.map((thrown) => moves[thrown].name),
    why,
    score.join(" : "),
  ]);
  const all = table({ header: header.map((id) => say(id)), rows: rows.reverse(), numeric: [0, 4] });
  return [h("h2", {}, say("study-history")), all];
}

/**
 * @param {MatchEnding} ending
 * @param {ChosenGame} game
 * @param {() => unknown} again
 */
function closing({ verdict, about_habits, habits, record }, game, again) {
  const href = `/judge?game=${choiceOf(game)}#${new URLSearchParams({ record })}`;
  const toJudge = h("a", { class: "button", href }, say("study-to-judge"));
  const found = habits.map((sentences) => h("li", {}, sentences.join(" ")));
  return [
    h("h2", { class: "final", tabindex: -1 }, verdict),
    h("h3", {}, say("study-habits")),
    h("p", {}, about_habits),
    found.length > 0 && h("ul", {}, found),
    h("div", { class: "row" }, button(say("study-again"), again, "primary"), toJudge),
  ];
}

/**
 * @param {ChosenGame} game
 * @param {KeptMatch} match
 * @param {(kept: KeptMatch | null) => unknown} start Shows another match, or with null a new one.
 * @param {AbortSignal} signal
 */
export function matchView(game, match, start, signal) {
  const score = h("span", { class: "score" }, "0 : 0");
  const sides = ["study-you", "study-computer"].map((id) => h("span", {}, say(id)));
  const last = h("div", { class: "last", role: "status" }, say("study-working"));
  const trouble = h("p", { class: "notice", role: "alert" });
  const [prompt, keys] = [h("h2"), h("div", { class: "keys" })];
  const pad = h("div", { class: "stack", hidden: true }, prompt, keys);
  const past = h("section", { class: "panel steps", hidden: true });
  /** @type {Playable[]} */
  let moves = [];
  let isReady = false;

  /** @param {boolean} ready */
  function setReady(ready) {
    isReady = ready;
    keys.querySelectorAll("button").forEach((key) => enable(key, ready));
  }

  /** @param {number} position */
  function throwMove(position) {
    if (!isReady) return;
    // Another tab may have played on, and its throws are final too.
    const kept = keptMatch(game);
    if (kept && JSON.stringify(kept) !== JSON.stringify(match)) return void start(kept);
    // The answer can come between the two halves of a double tap.
    holdOff();
    match.throws.push(position);
    update();
  }

  /** @type {(move: Playable, position: number) => HTMLElement} */
  const key = (move, position) =>
    button([icon(move), capitalised(move.name)], () => throwMove(position));

  async function update() {
    setReady(false);
    const played = await playOut(game, match, (text) => setText(trouble, text), signal);
    if (!played) return;
    const { rounds, ending } = played;
    // The keys are made once, so that none is replaced under a thumb.
    if (!moves.length) fill(keys, (moves = played.moves).map(key));
    setText(score, (rounds[rounds.length - 1]?.score ?? [0, 0]).join(" : "));
    fill(last, lastRound(played));
    fill(past, history(played)).hidden = !rounds.length;
    pad.hidden = false;
    setText(prompt, say("study-prompt", { number: rounds.length + 1, length: match.rounds }));
    if (!ending) return setReady(true);
    holdOff();
    const hadFocus = pad.contains(document.activeElement);
    fill(
      pad,
      closing(ending, game, () => start(null)),
    );
    if (hadFocus) pad.querySelector("h2")?.focus();
  }

  const tally = h("p", { class: "tally" }, sides[0], " ", score, " ", sides[1]);
  update();
  return [h("section", { class: "panel duel" }, tally, last, pad, trouble), past];
}
