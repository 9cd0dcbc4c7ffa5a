// Leads one player through an event's secret games, from each to the next.

import { button, fill, h } from "../lib/dom.js";
import { read } from "../lib/keys.js";
import { holdOff } from "../lib/thumbs.js";
import { say } from "../lib/words.js";
import { queueOf } from "../queue/book.js";
import { createThrower, isInPlay } from "./thrower.js";

/**
 * @param {number} player Their number, from 1 in order of entry.
 * @param {string} keyName
 * @param {AbortSignal} signal
 */
export function ownMatches(player, keyName, signal) {
  const [holder, onward] = [h("div"), button("", () => coming && open(...coming), "primary")];
  const element = h("div", { class: "stack own-match" }, holder, onward);
  /** @type {ReturnType<typeof createThrower> | undefined} */
  let thrower;
  /** @type {[GameState, Side] | undefined} The game that they are called to, and their side in it. */
  let coming;
  let current = new AbortController();
  /** Whether the stream has lost sight of the game on the screen, since it ended with no signal here. */
  let isAsking = false;
  signal.addEventListener("abort", () => current.abort());
  onward.hidden = true;

  /**
   * @param {GameState} game
   * @param {Side} side
   */
  function open(game, side) {
    current.abort();
    current = new AbortController();
    thrower = createThrower(game, side, keyName, current.signal);
    fill(holder, thrower.element);
    scrollTo(0, 0);
    offerNext();
  }

  /** A result stays on the screen until they have read it, and so no tap runs on into the next match. */
  function offerNext() {
    const shown = thrower?.state();
    const next = shown && coming && queueOf(coming[0]) !== queueOf(shown) && coming[0];
    if (next && onward.hidden) holdOff();
    onward.hidden = !next;
    fill(onward, next && say("day-next-match", { names: next.names.join(" – ") }));
  }

  /** @param {GameState} shown */
  async function catchUp(shown) {
    isAsking = true;
    /** @type {import("../lib/api.js").Reply<GameState>} */
    const reply = await read(`/api/games/${shown.id}`);
    isAsking = false;
    if (reply.ok) thrower?.update(reply.body);
  }

  /**
   * @param {EventState} state
   * @param {Map<number | null, GameState>} games
   */
  function show({ players, lawns, matches }, games) {
    const name = players[player - 1]?.name;
    const seat = lawns.find(({ match }) => match && matches[match - 1].names.includes(name));
    const game = seat && games.get(seat.game);
    coming = game?.names.includes(name) ? [game, game.names[0] === name ? 1 : 2] : undefined;
    const shown = thrower?.state();
    const fresh = shown && games.get(shown.id);
    if (fresh) thrower?.update(fresh);
    else if (shown && isInPlay(shown) && !isAsking) catchUp(shown);
    if (!shown && coming) open(...coming);
    offerNext();
  }

  return { element, show, reconnected: () => thrower?.reconnected() };
}
