// Keys arrive in a link's fragment, which a browser sends to nobody.

import { call, isPrivate, isWrongKey, mayPass } from "./api.js";
import { forget, load, namesFrom, save } from "./storage.js";

export const MANAGER = "manager";

/**
 * The name of a lawn's key.
 * @param {number} event
 * @param {number} lawn
 */
export const lawnKey = (event, lawn) => `lawn:${event}:${lawn}`;

/**
 * The names of the lawns' keys that this phone has for an event.
 * @param {number | string} event
 */
export const lawnKeysOf = (event) =>
  namesFrom(`key:lawn:${event}:`).map((name) => name.slice("key:".length));

/**
 * @param {string} name Such as `manager` or `game:3`.
 * @returns {string | null}
 */
export const keyOf = (name) => load(`key:${name}`);

/**
 * @param {string} name
 * @param {string} key
 */
export const keepKey = (name, key) => save(`key:${name}`, key);

/** @param {string} name */
export const forgetKey = (name) => forget(`key:${name}`);

/**
 * Reads a game or an event, which only the manager may if it is private.
 * @template [T=unknown]
 * @param {string} path
 * @returns {Promise<import("./api.js").Reply<T>>}
 */
export const read = (path) => call(path, { key: keyOf(MANAGER) });

/**
 * Moves the key from the address bar, where onlookers see it, into storage. It replaces another only
 * once the server has taken it, and stays in the bar until then, or if storage fails.
 * @param {string} name
 * @param {string} path A call that tells whether a key is right.
 * @returns {Promise<boolean>} Whether the link's key has turned out to be an old one.
 */
export async function adoptKey(name, path) {
  const key = new URLSearchParams(location.hash.slice(1).replaceAll("+", "%2B")).get("key");
  // Anything else could not be sent in a header.
  if (!key || !/^[ -~]+$/.test(key)) return false;
  const reply = await call(path, { key, patience: 4000 });
  if (mayPass(reply) || isPrivate(reply)) {
    if (!keyOf(name)) keepKey(name, key);
    return false;
  }
  if (!reply.ok || keepKey(name, key)) {
    history.replaceState(null, "", location.pathname + location.search);
  }
  return isWrongKey(reply);
}
