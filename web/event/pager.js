// Nobody scrolls a clubhouse screen, so what does not fit on it is shown a page at a time.

import { h, setText } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { enlarge, pagesOf } from "./fitting.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./fitting.js").Group} Group */

/** @param {string} classes */
export function pager(classes) {
  const frame = h("div", { class: "frame" });
  const counter = h("p", { class: "counter" });
  const element = h("div", { class: `pager ${classes}` }, frame, counter);
  /** @type {HTMLElement[]} Every page stays in the document, for a screen reader. */
  const sheets = [];
  /** @type {Group[]} */
  let groups = [];
  let page = 0;
  /** What the pages were made from, and for which size of frame. */
  let [source, size] = [h("div"), ""];

  /** The style sheet decides whether this is a screen, or a phone that scrolls. */
  const isScreen = () => getComputedStyle(frame).position === "relative";

  /** @param {number} step How many pages to turn. */
  function turn(step) {
    const count = sheets.length;
    page = (page + step) % (count || 1);
    sheets.forEach((sheet, at) => sheet.classList.toggle("open", at === page));
    if (count && isScreen()) enlarge(sheets[page]);
    setText(counter, count > 1 ? say("day-page", { page: page + 1, count }) : "");
  }

  function addSheet() {
    const at = sheets.length;
    // The keyboard may reach a link on a page that is not open.
    const onfocusin = () => at !== page && turn(at - page);
    sheets.push(frame.appendChild(h("div", { class: "sheet", onfocusin })));
  }

  /** @param {Group[]} fresh */
  function show(fresh) {
    groups = fresh;
    element.hidden = !groups.length;
    refit();
  }

  function refit() {
    const whole = h(
      "div",
      {},
      groups.flatMap(({ heading, pieces }) => [heading.cloneNode(true), ...pieces(1)]),
    );
    const now = isScreen() ? `${frame.clientWidth} ${frame.clientHeight}` : "";
    if (now === size && whole.isEqualNode(source)) return;
    [source, size] = [whole, now];
    const ruler = frame.appendChild(h("div", { class: "sheet" }));
    const pages = isScreen() ? pagesOf(ruler, groups) : [[...whole.cloneNode(true).childNodes]];
    ruler.remove();
    while (sheets.length < pages.length) addSheet();
    for (const spare of sheets.splice(pages.length)) spare.remove();
    pages.forEach((nodes, at) => redraw(sheets[at], nodes));
    turn(0);
  }

  return { element, show, refit, turn, hasPages: () => sheets.length > 1 };
}
