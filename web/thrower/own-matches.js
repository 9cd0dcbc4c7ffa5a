// Leads one player through an event's secret games, from each to the next.

import { mayPass, pause } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { read } from "../lib/keys.js";
import { holdOff } from "../lib/thumbs.js";
import { say } from "../lib/words.js";
import { queueOf } from "../queue/book.js";
import { createThrower, isInPlay } from "./thrower.js";

const RETRY = 1500;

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

  /** For a game that has no result to read, and is not to be played now. */
  function close() {
    current.abort();
    thrower = undefined;
    fill(holder);
    holdOff();
  }

  /** @param {GameState | null} fresh How the game with the shown one's number stands, if there is one. */
  function follow(fresh) {
    if (!thrower) return;
    if (!fresh || queueOf(fresh) !== queueOf(thrower.state())) return close();
    thrower.update(fresh);
    if (isInPlay(thrower.state()) && !fresh.event?.is_on_lawn) close();
  }

  function goOn() {
    if (!thrower && coming) open(...coming);
    offerNext();
  }

  /** The stream tells only of games that are on, so one that ended while it was cut must be asked for. */
  async function catchUp() {
    const asked = thrower;
    isAsking = true;
    while (asked && asked === thrower && !signal.aborted) {
      /** @type {import("../lib/api.js").Reply<GameState>} */
      const reply = await read(`/api/games/${asked.state().id}`);
      if (!mayPass(reply)) {
        if (asked === thrower) follow(reply.ok ? reply.body : null);
        break;
      }
      await pause(RETRY);
    }
    isAsking = false;
    goOn();
  }

  /**
   * @param {EventState} state
   * @param {Map<number | null, GameState>} games
   */
  function show({ players, lawns, matches }, games) {
    const name = players[player - 1]?.name;
    const seat = lawns.find(({ match }) => match && matches[match - 1].names.includes(name));
    const game = seat && games.get(seat.game);
    const isCalled = game && game.event?.is_on_lawn && game.names.includes(name);
    coming = isCalled ? [game, game.names[0] === name ? 1 : 2] : undefined;
    const shown = thrower?.state();
    const fresh = shown && games.get(shown.id);
    if (fresh) follow(fresh);
    else if (shown && isInPlay(shown) && !isAsking) catchUp();
    goOn();
  }

  return { element, show, reconnected: () => thrower?.reconnected() };
}
