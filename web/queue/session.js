// One game being scored on this phone: its book and its tables, with no elements.

import { matchScore } from "../game/describe.js";
import { newId } from "../lib/api.js";
import { keyOf } from "../lib/keys.js";
import { project } from "./ahead.js";
import { claimOn, hear, isMine, newBook, queueOf, tailOf } from "./book.js";
import { callAsScorer } from "./check.js";
import { doubt, haltOf, isSaved, keepLevel } from "./sender.js";
import { bookOf, edit, onChange, replace } from "./shelf.js";
import { tablesOf } from "./tables.js";

export class Session {
  /**
   * @param {GameState} state
   * @param {string[]} keys The names of the keys to try, in order.
   * @param {() => void} changed
   * @param {AbortSignal} signal
   */
  constructor(state, keys, changed, signal) {
    /** The server's last word, which the book may not agree with. */
    this.latest = state;
    this.keys = keys;
    this.changed = changed;
    this.queue = queueOf(state);
    this.tables = tablesOf(state);
    /** How many changes are on their way to the book. */
    this.writing = 0;
    keepLevel(this.queue, signal);
    // A book that has been discarded starts afresh.
    const keepOpen = () => (bookOf(this.queue) || this.writing ? changed() : this.write(() => {}));
    onChange(keepOpen, signal);
    this.write(() => {});
  }

  /** @returns {Book} */
  book() {
    return bookOf(this.queue) ?? newBook(this.latest);
  }

  /** @param {(book: Book) => unknown} change */
  async write(change) {
    this.writing++;
    const book = await replace(this.queue, (stored) => {
      const book = stored ?? newBook(this.latest);
      for (const name of this.keys) book.keys[name] = keyOf(name);
      change(book);
      return book;
    });
    this.writing--;
    this.changed();
    return book;
  }

  /** @param {GameState} state From the page's stream. Another game's is ignored. */
  async update(state) {
    if (queueOf(state) !== this.queue) return;
    this.latest = state;
    // The manager can give a game another length or other colours before it begins.
    this.tables = tablesOf(state);
    const book = await this.write((book) => hear(book, state));
    if (book?.base !== state.last || haltOf(this.queue)) doubt(this.queue);
  }

  isSaved() {
    return !this.writing && isSaved(this.book());
  }

  /** @returns {View} */
  view(book = this.book()) {
    const [state, guide] = [book.state ?? this.latest, this.tables.guide()];
    const projected = project(state, book.state ? book.taps : [], this.tables.nodes, guide);
    const exact = projected.exact && book.state !== null;
    const { taps: waiting } = book;
    return { ...projected, exact, state, guide, waiting, tail: tailOf(book), isMine: isMine(book) };
  }

  /** @param {(taps: Tap[]) => unknown} change */
  changeTaps(change) {
    this.write((book) => {
      if (!isMine(book)) return;
      change(book.taps);
      const view = this.view(book);
      book.shown = view.exact ? matchScore(view.state, view) : "";
    });
    this.changed();
  }

  /**
   * @param {Action} action
   * @returns The tap's id.
   */
  tap(action) {
    const id = newId();
    this.changeTaps((taps) => taps.push({ id, action, tried: false }));
    return id;
  }

  /** Drops the last tap if the server cannot have it, and otherwise asks the server to undo. */
  undo() {
    this.changeTaps((taps) => {
      const last = taps[taps.length - 1];
      if (last && !last.tried && last.action.type !== "undo") taps.pop();
      else taps.push({ id: newId(), action: { type: "undo" }, tried: false });
    });
  }

  /**
   * Makes this phone the scorer. That takes no signal and no word from the other phone, which is told
   * as soon as the server can tell it.
   * @param {GameState} state What the scorer agreed to go on from.
   * @returns Whether the game still stood so.
   */
  async takeOver(state) {
    const book = await edit(this.queue, (book) => {
      if (book.base === state.last && book.state) book.claim = claimOn(book.state);
    });
    if (!book || !isMine(book)) return false;
    callAsScorer(book, "takeover", { device: book.device });
    return true;
  }
}
