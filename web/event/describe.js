// An event's matches and lawns in words.

import { concession, scoreOf } from "../game/describe.js";
import { language, say, translated } from "../lib/words.js";

/**
 * @param {{ venue: string }} state An event's, a lawn's or a game's.
 * @param {number} lawn
 */
export const lawnName = ({ venue }, lawn) => say("day-lawn", { venue, lawn });

/**
 * @param {EventState} state
 * @param {number | null} id
 */
export const matchOf = (state, id) => (id ? state.matches[id - 1] : undefined);

/**
 * @param {{ venue: string }} state
 * @param {{ lawn: number | null, second_colours: boolean }} seat
 */
export function seatName(state, { lawn, second_colours }) {
  const name = lawnName(state, lawn ?? 0);
  return second_colours ? say("day-in-second-colours", { lawn: name }) : name;
}

/** The names by which programs know the usual blocks and knockout. People are shown other words. */
export const [BLOCKS, KNOCKOUT] = ["block", "knockout"];

/**
 * The part of the event that a match is in, as in "Block A" or "Plate · Final".
 * @param {{ stage: string, block: string | null, round_name: Translated | null }} match
 */
export function stageName({ stage, block, round_name }) {
  if (stage === "extra") return say("day-extra-match");
  const part = round_name ? translated(round_name) : block && say("event-block", { name: block });
  const isUsual = part && [BLOCKS, KNOCKOUT].includes(stage);
  return [!isUsual && stage, part].filter(Boolean).join(" · ");
}

/**
 * @param {EventState} state
 * @param {string} name
 */
export const stageOf = ({ stages }, name) =>
  stages.find((stage) => stage.name === name) ?? stages[0];

/**
 * What a stage is played to, and how it is ranked.
 * @param {Stage} stage
 */
export const stageTerms = ({ format, ranking }) =>
  (ranking ? [format, ranking] : [format]).map(translated).join(" ");

/**
 * The stages that are drawn when this one ends.
 * @param {EventState} state
 * @param {Stage} stage
 */
export const waitingFor = ({ stages }, { name }) =>
  stages.filter(({ setup, status }) => status === "waiting" && setup.from?.stage === name);

/** @param {Match} match */
export const sideNames = ({ names, from, loser_of, status }) =>
  names.map((name, side) => {
    const id = status === "waiting" && (from?.[side] ?? loser_of?.[side]);
    return name ?? (id ? say(from?.[side] ? "event-winner-of" : "event-loser-of", { id }) : "—");
  });

/** @param {string} date As the server writes it. */
export const dateName = (date) =>
  new Date(`${date}T12:00`).toLocaleDateString(language, { dateStyle: "medium" });

/** @param {Match} match */
export const pairing = (match) => sideNames(match).join(" – ");

/** @param {Match} match */
export const isOpen = ({ status }) => status === "waiting" || status === "in_progress";

/**
 * Its result, or where it is being played.
 * @param {EventState} state
 * @param {Match} match
 */
export function progress(state, match) {
  const { status, lawn, winner, names } = match;
  if (status === "in_progress" && lawn) return seatName(state, match);
  if (status === "waiting") return say("day-waiting");
  if (status === "void") return say("day-void");
  const verdict = winner ? say("page-won", { name: names[winner - 1] ?? "" }) : say("page-drawn");
  return [scoreOf(match), concession(match, names), verdict].filter(Boolean).join(" · ");
}

/** @param {number | null} number */
export const withMinus = (number) => String(number ?? "?").replace("-", "−");

/** @param {number} number */
export const signed = (number) => (number > 0 ? `+${number}` : withMinus(number));

/**
 * As in "Ada & Bea (4 & 9)". A level event shows no handicap.
 * @param {Entrant} entrant
 */
export function withHandicaps({ name, members }) {
  if (!members?.some(({ handicap }) => handicap !== null)) return name;
  return `${name} (${members.map(({ handicap }) => withMinus(handicap)).join(" & ")})`;
}
