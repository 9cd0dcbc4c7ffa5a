// Sends every queue's taps, one at a time and in order, whichever game the page shows. Two tabs may
// send the same tap: the server counts its id once.

import { call, complaint, isWrongKey } from "../lib/api.js";
import { keyOf } from "../lib/keys.js";
import { cacheState } from "./cache.js";
import { announce, dropTap, keepTap, onQueueChange, queues, tapsIn } from "./taps.js";

/** @typedef {import("../lib/api.js").Reply} Reply */

const FIRST_WAIT = 500;
const LONGEST_WAIT = 4000;

/** @type {Set<string>} */
const sending = new Set();
/** @type {Map<string, Refusal>} */
const refusals = new Map();
/** @type {Map<string, { reply: Reply, wait: number, timer: number }>} */
const setbacks = new Map();

/**
 * What has halted a queue, if anything.
 * @param {string} queue
 */
export function refusalOf(queue) {
  const refusal = refusals.get(queue);
  return refusal && refusal.tap === tapsIn(queue)[0]?.id ? refusal : undefined;
}

/**
 * Why the last try failed, if it did. `fault` is the server's own trouble, such as a full disk.
 * @param {string} queue
 */
export function setbackOf(queue) {
  const reply = setbacks.get(queue)?.reply;
  return reply && { fault: reply.status ? complaint(reply) : null };
}

/** @param {Tap} tap */
async function post({ id, after, action, game, keys }) {
  /** @type {Reply} */
  let reply = { ok: false, status: 401, body: {} };
  for (const key of keys.map(keyOf).filter(Boolean)) {
    reply = await call(`/api/games/${game.id}/actions`, { key, body: { id, after, action } });
    if (!isWrongKey(reply)) break;
  }
  return reply;
}

/** @param {Reply} reply */
const mayPass = ({ status }) => status === 0 || status === 408 || status === 429 || status >= 500;

/**
 * @param {string} queue
 * @returns {Promise<Reply | undefined>} A failure that is worth another try.
 */
async function sendAll(queue) {
  const [first] = tapsIn(queue);
  // Looking first keeps taps out of another file's game. It also leaves them untried while there is
  // no signal, so that Undo can simply drop them.
  const look = await call(`/api/games/${first.game.id}`, { patience: 4000 });
  if (mayPass(look)) return look;
  if (!look.ok || look.body.created !== first.game.created) {
    refusals.set(queue, { tap: first.id, kind: "gone" });
    return;
  }
  let state = look.body;
  for (let tap; (tap = tapsIn(queue)[0]);) {
    keepTap({ ...tap, tried: true });
    const reply = await post(tap);
    if (mayPass(reply)) return reply;
    if (reply.ok || reply.status === 409) state = reply.body;
    cacheState(state, reply.status === 409);
    if (!reply.ok) {
      const kind = reply.status === 409 ? "conflict" : isWrongKey(reply) ? "key" : "rules";
      refusals.set(queue, { tap: tap.id, kind, messages: reply.body.messages, state });
      return;
    }
    dropTap(tap);
    setbacks.delete(queue);
    announce(state);
  }
}

/** @param {string} queue */
async function drain(queue) {
  if (sending.has(queue) || refusalOf(queue)) return;
  const before = setbacks.get(queue);
  clearTimeout(before?.timer);
  if (!tapsIn(queue).length) return void setbacks.delete(queue);
  sending.add(queue);
  const reply = await sendAll(queue).finally(() => sending.delete(queue));
  if (reply) {
    const wait = before ? Math.min(before.wait * 2, LONGEST_WAIT) : FIRST_WAIT;
    setbacks.set(queue, { reply, wait, timer: setTimeout(drain, wait, queue) });
  } else {
    setbacks.delete(queue);
  }
  announce();
}

/** Tries now, without waiting out a pause. */
export function sendNow() {
  queues().forEach(drain);
}

/** Tries halted queues too, as the page may have a new key. */
export function startSending() {
  refusals.clear();
  sendNow();
}

// This also takes over the taps of a tab that was closed.
onQueueChange(() => {
  for (const queue of queues()) if (!setbacks.has(queue)) drain(queue);
});
addEventListener("online", sendNow);
document.addEventListener("visibilitychange", sendNow);
