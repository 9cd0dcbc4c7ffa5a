// A phone's book of one game: the log that it saw saved, and then its own taps. Comparing that with
// the server's log by ids alone tells a lost reply from another scorer, and both from a restored backup.

import { matchScore } from "../game/describe.js";
import { newId } from "../lib/api.js";

/**
 * Names a game's book. Another file's games have the same ids, but not the same times.
 * @param {{ id: number, created: number }} game
 */
export const queueOf = ({ id, created }) => `${id}-${created}`;

/**
 * The id of a book's last action, sent or not.
 * @param {Book} book
 */
export const tailOf = ({ taps, base }) => taps[taps.length - 1]?.id ?? base;

/** @param {GameState} state */
export const claimOn = ({ last, device }) => JSON.stringify([last, device]);

/** @param {GameState} state */
export const gameOf = ({ id, created, names, event }) => ({
  id,
  created,
  names,
  event: event && { id: event.id, created: event.created, match: event.match },
});

/**
 * @param {Book["game"]} game
 * @param {string | null} base
 * @param {{ action: Action }[]} trail
 * @returns {Book}
 */
function blankBook(game, base, trail) {
  return {
    queue: queueOf(game),
    game,
    device: newId(),
    keys: {},
    saved: trail.map(({ action }) => ({ id: newId(), action, device: null, set_aside: false })),
    base,
    isPartial: true,
    state: null,
    taps: [],
    shown: "",
    claim: null,
    setAside: null,
    touched: 0,
  };
}

/** @param {GameState} state */
export const newBook = (state) => ({ ...blankBook(gameOf(state), state.last, state.trail), state });

/**
 * The book of the taps that release 9dc4979 left.
 * @param {(Tap & { after: string | null, order: number, game: Book["game"], keys: string[],
 *   seen: Line, shown: number[] | null })[]} taps
 * @returns {Book}
 */
export function bookOfOldTaps(taps) {
  taps.sort((a, b) => a.order - b.order || a.id.localeCompare(b.id));
  const [{ game, after, seen }] = taps;
  return {
    ...blankBook(game, after, seen.trail),
    keys: Object.fromEntries(taps.flatMap(({ keys }) => keys.map((name) => [name, null]))),
    taps: taps.map(({ id, action, tried }) => ({ id, action, tried })),
    shown: taps[taps.length - 1].shown?.join("–") ?? "",
  };
}

/**
 * Whether this phone may score now. Two phones that both did would count each hoop twice.
 * @param {Book} book
 */
export function isMine({ state, device, taps, claim }) {
  if (taps.length) return true;
  if (!state) return false;
  const isFree = state.last === null && state.device === null;
  return isFree || state.device === device || claim === claimOn(state);
}

/**
 * Whether this phone has scored or taken over, and so answers for what it saw saved.
 * @param {Book} book
 */
export const hasStake = ({ saved, state, device, taps, claim }) =>
  taps.length > 0 ||
  claim !== null ||
  state?.device === device ||
  saved.some((entry) => entry.device === device);

/**
 * @param {Book} book
 * @param {GameState} state
 */
function standAt(book, state) {
  Object.assign(book, { state, base: state.last, game: gameOf(state) });
  if (book.claim !== claimOn(state)) book.claim = null;
  if (!book.taps.length) book.shown = matchScore(state);
}

/**
 * Takes in a state that ends in one of the waiting taps. Each was sent after the one before it, so
 * those are saved too.
 * @param {Book} book
 * @param {GameState} state
 */
export function confirm(book, state) {
  const count = book.taps.findIndex(({ id }) => id === state.last) + 1;
  for (const { id, action } of book.taps.splice(0, count)) {
    book.saved.push({ id, action, device: book.device, set_aside: false });
  }
  if (count) standAt(book, state);
}

/**
 * Takes in a state from the page's stream, unless only the server's whole log can explain it.
 * @param {Book} book
 * @param {GameState} state
 */
export function hear(book, state) {
  if (state.last === book.base) standAt(book, state);
  else confirm(book, state);
}

/**
 * Makes the server's log the book's own, with these taps to follow it.
 * @param {Book} book
 * @param {GameHistory} history
 * @param {Tap[]} taps
 */
export function adopt(book, { state, log }, taps) {
  Object.assign(book, { saved: log, isPartial: false, taps });
  standAt(book, state);
}

/**
 * Whether another phone has taken the game over since this one last agreed to score it.
 * @param {Book} book
 * @param {GameState} state
 */
const isTakenOver = ({ device, claim }, state) =>
  state.device !== null && state.device !== device && claim !== claimOn(state);

/**
 * Brings a book level with the server's log, if nobody need be asked.
 * @param {Book} book
 * @param {GameHistory} history
 * @returns {"level" | "conflict" | "behind"}
 */
export function reconcile(book, history) {
  const { log } = history;
  const known = log.findIndex(({ id }) => id === book.base) + 1;
  if (book.isPartial && (known || book.base === null)) {
    Object.assign(book, { saved: log.slice(0, known), isPartial: false });
  }
  const { saved, taps, device } = book;
  const own = [...saved, ...taps];
  let shared = 0;
  while (shared < own.length && own[shared].id === log[shared]?.id) shared++;

  if (shared < saved.length) {
    if (hasStake(book)) return "behind";
  } else if (shared < own.length && (shared < log.length || isTakenOver(book, history.state))) {
    return "conflict";
  }
  const isSetAside = log.some(
    (entry, at) => entry.set_aside && entry.device === device && !saved[at]?.set_aside,
  );
  if (isSetAside) book.setAside ??= book.shown;
  adopt(book, history, taps.slice(Math.max(0, shared - saved.length)));
  return "level";
}

/**
 * Lets one version of a parted game stand.
 * @param {Book} book
 * @param {GameHistory} history What the server had when the versions were shown.
 * @param {Version} version
 */
export function choose(book, history, { undos, steps, score }) {
  /** @type {Action[]} */
  const actions = [...Array(undos).fill({ type: "undo" }), ...steps];
  book.shown = score;
  adopt(
    book,
    history,
    actions.map((action) => ({ id: newId(), action, tried: false })),
  );
  book.claim = actions.length ? claimOn(history.state) : null;
}
