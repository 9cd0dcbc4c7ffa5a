// A game in words.

import { say, translated } from "../lib/words.js";
import { moveIndexes } from "../queue/ahead.js";

/** @type {Pair<Side>} */
export const SIDES = [1, 2];

/**
 * A rules file may call itself anything, so the name does not tell.
 * @param {GameState} state
 */
export const isCroquet = (state) => !state.rounds;

/** @param {number[]} score */
export const scoreText = (score) => score.join("–");

/** @param {{ score: string | null }} match */
export const scoreOf = ({ score }) => score?.replace(/(?<digit>\d)-/g, "$<digit>–") ?? "";

/**
 * Who gave up the match, if anyone did.
 * @param {{ conceded_by: Side | null }} match
 * @param {Pair<string | null>} names
 */
export const concession = ({ conceded_by: side }, names) =>
  side ? say("page-conceded-by", { name: names[side - 1] ?? "" }) : "";

/**
 * The result that counts in place of the game's taps, such as one that the manager typed.
 * @param {GameState} state
 */
export const overruling = (state) => state.event?.result;

/**
 * The score to show for each side.
 * @param {GameState} state
 * @param {Position} [position]
 */
export function shownScore(state, position = state) {
  const result = overruling(state);
  return result ? result.last_game : position.score;
}

/**
 * @param {Action} action
 * @param {Pair<string>} names
 * @param {Guide} guide
 */
export function describe({ type, side, letter, score, moves }, names, guide) {
  if (type === "undo") return say("page-undo");
  if (type === "stroke") return say(`page-stroke-${letter?.toLowerCase()}`);
  if (moves) {
    const indexes = moveIndexes(moves, guide);
    return indexes.map((index, at) => guide.moves?.[index]?.label ?? moves[at]).join(" – ");
  }
  return say(`page-did-${type}`, {
    name: side ? names[side - 1] : "",
    score: scoreText(score ?? []),
  });
}

/**
 * The game and its length, as in "Golf croquet · first to 7".
 * @param {GameState} state
 */
export function format({ title, settings }) {
  const { first_to, rounds, length, best_of = 1, win_by_two } = settings;
  const [first, second = first] = [first_to ?? []].flat();
  const parts = [translated(title)];
  if (first !== second) parts.push(say("page-targets", { first, second }));
  else if (first) parts.push(say("page-first-to", { target: first }));
  else if (rounds) parts.push(say("page-rounds", { count: rounds }));
  else if (length) parts.push(say("page-points", { points: parseInt(length) }));
  if (win_by_two) parts.push(say("page-by-two"));
  if (best_of > 1) parts.push(say("page-best-of", { count: best_of }));
  return parts.join(" · ");
}

/**
 * The result, or what is played next.
 * @param {GameState} state
 * @param {Position} [position] A provisional one, in place of the state's own.
 */
export function headline(state, position = state) {
  const { status, winner } = overruling(state) ?? position;
  const { game_over, next_hoop, played = state.rounds?.length ?? 0 } = position;
  if (status === "void") return say("day-void");
  if (winner) return say("page-won", { name: state.names[winner - 1] });
  if (status === "drawn") return say("page-drawn");
  if (game_over) return say("page-game-over");
  if (next_hoop) return say("page-next-hoop", { hoop: next_hoop });
  return say("page-round", { round: played + 1 });
}

/**
 * What the score alone does not say.
 * @param {GameState} state
 * @param {Position} [position]
 */
export function remarks(state, position = state) {
  const result = overruling(state);
  if (result) {
    const phrase = result.typed ? "page-typed-result" : "page-result";
    const score = result.score ? say(phrase, { score: scoreOf(result) }) : "";
    return [score, concession(result, state.names)].filter(Boolean);
  }
  const notes = [];
  if (position.decider && !position.game_over) {
    notes.push(say(isCroquet(state) ? "page-decider-hoop" : "page-decider-round"));
  }
  // With a target for each side, the higher score may be behind.
  if (
    position.leader &&
    !position.game_over &&
    new Set([state.settings.first_to].flat()).size > 1
  ) {
    notes.push(say("page-leads", { name: state.names[position.leader - 1] }));
  }
  if (position === state && state.game_over && state.ended_by) {
    notes.push(concession(state, state.names) || say("page-ended-by-time"));
  }
  if ((state.settings.best_of ?? 1) > 1 && state.games.length) {
    notes.push(say("page-games", { scores: scoreOf({ score: state.game_scores.join(", ") }) }));
  }
  return notes;
}

/**
 * The score as a screen reader should hear it.
 * @param {GameState} state
 * @param {Position} [position]
 */
export function spoken(state, position = state) {
  const score = shownScore(state, position);
  const sides = state.names.map((name, index) => (score ? `${name} ${score[index]}` : name));
  return `${sides.join(", ")}. ${headline(state, position)}`;
}
