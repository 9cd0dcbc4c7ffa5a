// Compares one book with the server's log, and finds out why if the two cannot be brought level.

import { call, isPrivate, isWrongKey, mayPass } from "../lib/api.js";
import { keyOf, lawnKey, lawnKeysOf, read } from "../lib/keys.js";
import { adopt, gameOf, hasStake, newBook, queueOf, reconcile, tailOf } from "./book.js";
import { edit, replace } from "./shelf.js";

/** @typedef {import("../lib/api.js").Reply} Reply */

/**
 * A `setback` is worth another try, and `again` says that the book changed meanwhile.
 * @typedef {{ setback?: Reply, halt?: Halt, again?: boolean }} Finding
 */

/**
 * Calls the API about a book's game, with each key that may open it. A match that has moved takes the
 * key of its new lawn.
 * @template [T=unknown]
 * @param {Book} book
 * @param {string} path
 * @param {object} [body]
 */
export async function callAsScorer({ game, keys }, path, body) {
  const names = [...Object.keys(keys), ...(game.event ? lawnKeysOf(game.event.id) : [])];
  /** @type {import("../lib/api.js").Reply<T>} */
  let reply = { ok: false, status: 401, body: {} };
  for (const key of new Set(names.map(keyOf).filter(Boolean))) {
    reply = await call(`/api/games/${game.id}/${path}`, { key, body, patience: 5000 });
    if (!isWrongKey(reply)) break;
  }
  return reply;
}

/**
 * A restored event opens a new game for a match whose first it never heard of. The book follows.
 * @param {Book} book
 */
async function followMatch(book) {
  const { event, names } = book.game;
  /** @type {import("../lib/api.js").Reply<EventState> | undefined} */
  const day = event ? await read(`/api/events/${event.id}`) : undefined;
  if (!event || !day?.ok || day.body.created !== event.created) return false;
  const match = day.body.matches[event.match - 1];
  if (!match?.game || JSON.stringify(match.names) !== JSON.stringify(names)) return false;
  /** @type {import("../lib/api.js").Reply<GameState>} */
  const found = await read(`/api/games/${match.game}`);
  if (!found.ok || queueOf(found.body) === book.queue) return false;
  const [queue, game] = [queueOf(found.body), gameOf(found.body)];
  const moved = await replace(queue, (there) => {
    if (!there || !hasStake(there)) return { ...book, queue, game, state: null };
    if (there.device !== book.device) return there;
    // The book was moved before, and the scorer tapped again while it was on its way.
    const known = new Set([...there.saved, ...there.taps].map(({ id }) => id));
    return { ...there, taps: [...there.taps, ...book.taps.filter(({ id }) => !known.has(id))] };
  });
  if (moved?.device !== book.device) return false;
  await replace(book.queue, (left) => (left && tailOf(left) !== tailOf(book) ? left : undefined));
  return true;
}

/**
 * The server will not show this game's log: it has no such game, or takes none of the keys.
 * @param {Book} book
 * @returns {Promise<Finding>}
 */
async function whyShut(book) {
  /** @type {import("../lib/api.js").Reply<GameState>} */
  const reply = await read(`/api/games/${book.game.id}`);
  const tail = tailOf(book);
  if (mayPass(reply) || isPrivate(reply)) return { setback: reply };
  if (isWrongKey(reply)) return { halt: { kind: "key", tail } };
  if (!reply.ok || queueOf(reply.body) !== book.queue) {
    return hasStake(book) && (await followMatch(book))
      ? { again: true }
      : { halt: { kind: "gone", tail } };
  }
  const state = reply.body;
  // With nothing to send, the phone can still watch.
  const watching = await edit(book.queue, (now) => {
    const isAhead = state.actions > (now.state?.actions ?? 0);
    if (isAhead && !now.taps.length) Object.assign(now, newBook(state), { keys: now.keys });
  });
  const here = state.event?.lawn ? lawnKey(state.event.id, state.event.lawn) : null;
  const names = Object.keys(book.keys);
  const hasMoved = here && !names.includes(here) && names.some((name) => name.startsWith("lawn:"));
  return { halt: { kind: hasMoved ? "moved" : "key", tail: tailOf(watching ?? book), state } };
}

/**
 * Whether another phone has given a restored server all that this one had, and scored on.
 * @param {Book} book
 * @param {Versions} versions
 */
function isOvertaken({ saved, taps }, { phone, history: { state, log } }) {
  const known = new Set(log.map(({ id }) => id));
  const hasLostUndo = saved.some(({ id, action }) => action.type === "undo" && !known.has(id));
  const hasScoredOn = state.last !== null && !saved.some(({ id }) => id === state.last);
  return !taps.length && !phone.steps.length && !hasLostUndo && hasScoredOn;
}

/**
 * Has the server set the two versions side by side. Equal ones need no question.
 * @param {Book} book
 * @param {Halt["kind"]} kind
 * @param {Translated} [messages] Why the server refused the first tap.
 * @returns {Promise<Finding>}
 */
export async function compare(book, kind, messages) {
  const log = [...book.saved, ...book.taps].map(({ id, action }) => ({ id, action }));
  /** @type {import("../lib/api.js").Reply<Versions>} */
  const reply = await callAsScorer(book, "versions", { log });
  if (!reply.ok) return { setback: reply };
  const [versions, tail] = [reply.body, tailOf(book)];
  const { state } = versions.history;
  if (queueOf(state) !== book.queue) return { again: true };
  if (!versions.is_equal && !isOvertaken(book, versions)) {
    return { halt: { kind: state.closed ? "closed" : kind, tail, state, versions, messages } };
  }
  await edit(book.queue, (now) => tailOf(now) === tail && adopt(now, versions.history, []));
  return { again: true };
}

/**
 * @param {Book} book
 * @returns {Promise<Finding>} Empty if the book is level, and its taps can be sent.
 */
export async function check(book) {
  /** @type {import("../lib/api.js").Reply<GameHistory>} */
  const reply = await callAsScorer(book, "actions");
  if (mayPass(reply)) return { setback: reply };
  if (!reply.ok || queueOf(reply.body.state) !== book.queue) return whyShut(book);

  /** @type {ReturnType<typeof reconcile> | undefined} */
  let found;
  const checked = await edit(book.queue, (now) => {
    // What the stream or another tab has brought meanwhile may be newer than this reply.
    const isSame =
      now.base === book.base && JSON.stringify(now.state) === JSON.stringify(book.state);
    found = isSame ? reconcile(now, reply.body) : undefined;
  });
  if (!checked || !found) return { again: true };
  if (found !== "level") return compare(checked, found);
  // A takeover that was made with no signal has still to be told. A tap tells it too.
  if (checked.claim !== null && !checked.taps.length) {
    await callAsScorer(checked, "takeover", { device: checked.device });
  }
  return {};
}
