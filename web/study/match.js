// A match against the computer. The browser keeps it, and the server plays it again for each throw.

import { complaint, mayPass, pause } from "../lib/api.js";
import { load, save } from "../lib/storage.js";
import { say } from "../lib/words.js";
import { askServer } from "./ask.js";
import { choiceOf } from "./choice.js";

const RETRY = 1500;
/** In milliseconds, at first. It doubles, since a large game's throw may wait behind others. */
const PATIENCE = 8000;

/** @param {ChosenGame} game */
const identity = (game) => String(game.rules ?? game.key);

/** @param {ChosenGame} game */
const shelfOf = (game) => `study:match:${choiceOf(game)}`;

/**
 * @param {ChosenGame} game
 * @param {number} rounds
 * @returns {KeptMatch}
 */
export function newMatch(game, rounds) {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return { game: identity(game), seed, rounds, throws: [] };
}

/**
 * Each game has its own, so a look at another game loses nothing.
 * @param {ChosenGame} game
 * @returns {KeptMatch | null}
 */
export function keptMatch(game) {
  const kept = load(shelfOf(game));
  return kept?.game === identity(game) ? kept : null;
}

/**
 * Keeps the match, which makes its last throw final, and then asks until the server answers.
 * @param {ChosenGame} game
 * @param {KeptMatch} match
 * @param {(trouble: string) => unknown} tell
 * @param {AbortSignal} signal
 * @returns {Promise<PlayedMatch | null>} Null if it was refused or is no longer wanted.
 */
export async function playOut(game, match, tell, signal) {
  save(shelfOf(game), match);
  const { seed, rounds, throws } = match;
  for (let patience = PATIENCE; !signal.aborted; patience = Math.min(2 * patience, 4 * PATIENCE)) {
    /** @type {import("../lib/api.js").Reply<PlayedMatch>} */
    const reply = await askServer(
      "play",
      game,
      { seed, rounds, throws: throws.join() },
      { patience },
    );
    if (signal.aborted) break;
    if (reply.ok) {
      tell("");
      return reply.body;
    }
    const isKept = mayPass(reply) && throws.length > 0;
    tell(isKept ? `${complaint(reply)} ${say("study-kept")}` : complaint(reply));
    if (!mayPass(reply)) break;
    await pause(RETRY);
  }
  return null;
}
