// What this phone holds that the server does not, on every one of its pages.

import { openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { holdOff } from "../lib/thumbs.js";
import { say } from "../lib/words.js";
import { hasStake, tailOf } from "../queue/book.js";
import { haltOf } from "../queue/sender.js";
import { allBooks, edit, onChange } from "../queue/shelf.js";
import { question } from "./question.js";

/** @type {{ queue: string, text: string, dialog: HTMLDialogElement } | undefined} */
let open;

/**
 * What has halted a book, if this phone could lose something by it.
 * @param {Book} book
 */
function seriousHalt(book) {
  const halt = haltOf(book.queue);
  if (halt?.kind === "key" || halt?.kind === "moved") return book.taps.length ? halt : undefined;
  return hasStake(book) ? halt : undefined;
}

/**
 * @param {Book} book
 * @param {Halt} halt
 */
function ask(book, halt) {
  open?.dialog.close();
  const dialog = openDialog(
    say(`page-refused-${halt.kind}`),
    question(book, halt, () => dialog.close()),
  );
  open = { queue: book.queue, text: JSON.stringify(halt), dialog };
  holdOff();
}

/**
 * Asks once about each halt, keeps an open question current, and closes one that has gone.
 * @param {AbortSignal} signal
 */
export function askAboutHalts(signal) {
  /** @type {Map<string, string>} The kind of halt that each book was last asked about. */
  const asked = new Map();
  function look() {
    const halted = allBooks().flatMap((book) => {
      const halt = seriousHalt(book);
      if (!halt) asked.delete(book.queue);
      // One that was found before the book's last change is being looked into again.
      return halt?.tail === tailOf(book) ? [{ book, halt }] : [];
    });
    if (open?.dialog.open) {
      const same = halted.find(({ book }) => book.queue === open?.queue);
      if (same) return JSON.stringify(same.halt) !== open.text && ask(same.book, same.halt);
      open.dialog.close();
    }
    const fresh = halted.find(({ book, halt }) => {
      // An earlier file's game is common, and must not stand in the way of today's.
      const canWait = halt.kind === "gone" && !book.taps.length;
      return !canWait && asked.get(book.queue) !== halt.kind;
    });
    if (!fresh) return;
    asked.set(fresh.book.queue, fresh.halt.kind);
    ask(fresh.book, fresh.halt);
  }
  onChange(look, signal);
  signal.addEventListener("abort", () => open?.dialog.close());
}

/**
 * @param {Book} book
 * @param {boolean} isShown Whether the page shows this game, and so counts its taps itself.
 */
function lineOf(book, isShown) {
  const { queue, game, taps, setAside } = book;
  const names = isShown ? "" : `${game.names.join(" – ")}: `;
  const halt = seriousHalt(book);
  if (halt) {
    const explain = () => {
      const now = allBooks().find((own) => own.queue === queue);
      if (now) ask(now, haltOf(queue) ?? halt);
    };
    return button(names + say("page-halted"), explain, "notice");
  }
  if (setAside !== null) {
    const seen = () => edit(queue, (book) => (book.setAside = null));
    return button(names + say("page-set-aside", { score: setAside }), seen, "notice");
  }
  if (isShown || !taps.length) return null;
  return h("p", { class: "notice" }, names + say("page-held", { count: taps.length }));
}

/**
 * A line for each game that has taps waiting, or that needs the scorer.
 * @param {AbortSignal} signal
 * @param {string} [shown] The book of the game that the page scores.
 */
export function heldTaps(signal, shown) {
  const element = h("aside", { class: "held unprinted", role: "status" });
  function show() {
    const lines = allBooks().flatMap((book) => lineOf(book, book.queue === shown) ?? []);
    if (lines.map((line) => line.textContent).join("") !== element.textContent)
      fill(element, lines);
  }
  onChange(show, signal);
  show();
  return element;
}
