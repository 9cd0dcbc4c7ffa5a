// What is on a lawn, and who is next.

import { gameCard } from "../game/card.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { lawnName, matchOf, pairing, stageName } from "./describe.js";

/**
 * @param {EventState} state
 * @param {EventState["lawns"][number]} lawn
 * @param {Map<number | null, GameState>} games
 */
export function lawnCard(state, { lawn, match: id, game }, games) {
  const [match, live] = [matchOf(state, id), games.get(game)];
  const caption = [lawnName(state, lawn), match && stageName(match)].filter(Boolean).join(" · ");
  if (live) return gameCard(live, { caption, href: `/games/${live.id}` });
  return h(
    "div",
    { class: "card idle" },
    h("span", { class: "caption" }, caption),
    h("p", {}, match ? pairing(match) : say("day-free")),
  );
}

/**
 * @param {EventState} state
 * @param {number} most
 */
export const nextMatches = (state, most) =>
  state.queue.slice(0, most).flatMap((id) => matchOf(state, id) ?? []);
