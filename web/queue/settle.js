// The ways out of a halted queue.

import { call, newId } from "../lib/api.js";
import { say } from "../lib/words.js";
import { announce, dropTap, keepTap, tapsIn } from "./taps.js";

/** @typedef {{ id: string, action: Action }} Entry */

/** A trail of this length may have lost its start. */
const TRAIL = 30;

/**
 * The server's version stands.
 * @param {string} queue
 */
export function discard(queue) {
  // From the end, so that another tab never finds a tap whose forerunner is gone.
  tapsIn(queue).reverse().forEach(dropTap);
  announce();
}

/**
 * Leaves out the first tap, which the rules refused, and any undo that was meant for it.
 * @param {string} queue
 */
export function skip(queue) {
  const [refused, ...rest] = tapsIn(queue);
  if (!refused) return;
  let depth = 1;
  const itsUndo =
    refused.action.type === "undo"
      ? undefined
      : rest.find(({ action }) => (depth += action.type === "undo" ? -1 : 1) === 0);
  let { after } = refused;
  for (const tap of rest.filter((tap) => tap !== itsUndo)) {
    keepTap({ ...tap, after });
    after = tap.id;
  }
  if (itsUndo) dropTap(itsUndo);
  dropTap(refused);
  announce();
}

/**
 * The entries that no undo has taken back.
 * @param {Entry[]} log
 */
function standing(log) {
  /** @type {Entry[]} */
  const stack = [];
  for (const entry of log) {
    if (entry.action.type === "undo") stack.pop();
    else stack.push(entry);
  }
  return stack;
}

/** @param {Entry} entry */
const meaning = ({ action }) => JSON.stringify(action, Object.keys(action).sort());

/**
 * This phone's version stands: undoes the server's back to where the two part, and goes on from
 * there. What both have is not sent again, so no hoop counts twice.
 * @param {string} queue
 * @param {GameState} state The server's version that the scorer was shown.
 * @returns {Promise<boolean>} False if the server did not answer.
 */
export async function overrule(queue, state) {
  const { ok, body } = await call(`/api/games/${state.id}/log.json`);
  const taps = tapsIn(queue);
  if (!ok || !taps.length) return ok;
  /** @type {Entry[]} */
  const log = body.actions.slice(0, state.actions);
  const [first] = taps;
  const shared = log.findIndex(({ id }) => id === first.after) + 1;
  // A restored backup lacks actions that the phone saw confirmed. Its trail still has them.
  const remembered = first.seen.trail.map(({ action }) => ({ id: "", action }));
  const lost = first.after !== null && shared === 0;
  const before = !lost ? log.slice(0, shared) : remembered.length < TRAIL ? remembered : log;
  const [theirs, mine] = [standing(log), standing([...before, ...taps])];
  let common = 0;
  while (theirs[common] && mine[common] && meaning(theirs[common]) === meaning(mine[common])) {
    common++;
  }

  const undo = { action: { type: "undo" }, step: "undo", label: say("page-undo") };
  const undos = theirs.slice(common).map(() => undo);
  const redos = mine.slice(common).map((entry) => {
    const { action } = entry;
    return { step: action.type, label: say("page-earlier-tap"), ...entry };
  });
  const { order, shown } = taps[taps.length - 1];
  const seen = { node: state.node, trail: state.trail };
  let after = state.last;
  // The new taps are stored before the old ones go, so a crash between the two loses nothing.
  for (const [index, entry] of [...undos, ...redos].entries()) {
    const id = newId();
    keepTap({ ...first, ...entry, id, after, order: order + index + 1, seen, shown, tried: false });
    after = id;
  }
  taps.reverse().forEach(dropTap);
  announce();
  return true;
}
