import { say, translated } from "./words.js";

/**
 * Status 0 means that no reply came, and the body is then empty.
 * @template [T=unknown]
 * @typedef {{ ok: true, status: number, body: T }
 *   | { ok: false, status: number, body: Partial<Refused & Asked & Changed & Tied & Lacking> }} Reply
 */

/**
 * Calls the API, and never throws.
 * @template [T=unknown]
 * @param {string} path
 * @param {{ key?: string | null, body?: unknown, file?: boolean, patience?: number }} [options]
 *   A `body` makes it a POST, and is sent as JSON unless it is a Blob. With `file`, a good reply's body is a Blob.
 * @returns {Promise<Reply<T>>}
 */
export async function call(path, { key, body, file = false, patience = 8000 } = {}) {
  const stop = new AbortController();
  const timer = setTimeout(() => stop.abort(), patience);
  const isRaw = body instanceof Blob;
  try {
    const response = await fetch(path, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        ...(key && { Authorization: `Bearer ${key}` }),
        ...(body !== undefined && !isRaw && { "Content-Type": "application/json" }),
      },
      body: isRaw ? body : JSON.stringify(body),
      cache: "no-store",
      signal: stop.signal,
    });
    const { ok, status } = response;
    // A reply that is not JSON, such as a Wi-Fi login page, confirms nothing.
    return { ok, status, body: await (ok && file ? response.blob() : response.json()) };
  } catch {
    return { ok: false, status: 0, body: {} };
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Why a call failed, in the page's language.
 * @param {Reply} reply
 * @returns {string}
 */
export function complaint(reply) {
  return !reply.ok && reply.body.messages ? translated(reply.body.messages) : say("page-no-answer");
}

/** @param {Reply} reply */
export const isWrongKey = ({ status }) => status === 401 || status === 403;

/**
 * Whether only the manager may see what was asked for. That says nothing of a scorer's key.
 * @param {Reply} reply
 */
export const isPrivate = (reply) => !reply.ok && reply.body.code === "private";

/**
 * Whether the same call may do better later.
 * @param {Reply} reply
 */
export const mayPass = ({ status }) =>
  status === 0 || status === 408 || status === 429 || status >= 500;

/** @param {number} time In milliseconds. */
export const pause = (time) => new Promise((resume) => setTimeout(resume, time));

/** An id for an action. Plain HTTP has no `crypto.randomUUID`. */
export function newId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
