// An event's matches and lawns in words.

import { concession, scoreOf } from "../game/describe.js";
import { say, translated } from "../lib/words.js";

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

/** @param {{ block: string | null, round_name: Translated | null }} match */
export function stageName({ block, round_name }) {
  if (round_name) return translated(round_name);
  return block ? say("event-block", { name: block }) : say("day-extra-match");
}

/** @param {Match} match */
export const sideNames = ({ names, from, status }) =>
  names.map((name, side) => {
    const id = status === "waiting" && from?.[side];
    return name ?? (id ? say("event-winner-of", { id }) : "—");
  });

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
  if (status === "in_progress" && lawn) return lawnName(state, lawn);
  if (status === "waiting") return say("day-waiting");
  if (status === "void") return say("day-void");
  const verdict = winner ? say("page-won", { name: names[winner - 1] ?? "" }) : say("page-drawn");
  return [scoreOf(match), concession(match, names), verdict].filter(Boolean).join(" · ");
}
