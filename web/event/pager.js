// Nobody scrolls a clubhouse screen, so what does not fit on it is shown a page at a time.

import { h, setText } from "../lib/dom.js";
import { say } from "../lib/words.js";

/**
 * Sheets that do not fit together are first set smaller. Failing that, the style sheet lets each
 * overflow sideways in columns, and a page is one width of one sheet.
 * @param {string} classes
 * @param {HTMLElement[]} sheets
 */
export function pager(classes, ...sheets) {
  const frame = h("div", { class: "frame" }, sheets);
  const counter = h("p", { class: "counter" });
  let page = 0;

  /** @param {HTMLElement} sheet */
  function pagesOf(sheet) {
    if (!sheet.childElementCount) return [];
    const gap = parseFloat(getComputedStyle(sheet).columnGap) || 0;
    const width = sheet.getBoundingClientRect().width + gap;
    const length = Math.ceil((sheet.scrollWidth + gap - 2) / width);
    return Array.from({ length }, (_, at) => ({ sheet, left: at * width }));
  }

  /**
   * @param {number} [step] How many pages to turn.
   * @returns {boolean} Whether there is more than one.
   */
  function layOut(step = 0) {
    const isTooTall = () => frame.scrollHeight > frame.clientHeight + 1;
    frame.classList.remove("snug", "paged");
    frame.classList.toggle("snug", isTooTall());
    const overflows = isTooTall();
    frame.classList.toggle("paged", overflows);
    const pages = overflows ? sheets.flatMap(pagesOf) : [];
    page = (page + step) % (pages.length || 1);
    for (const sheet of sheets) sheet.classList.toggle("open", sheet === pages[page]?.sheet);
    pages[page]?.sheet.scrollTo(pages[page].left, 0);
    const count = pages.length;
    setText(counter, count > 1 ? say("day-page", { page: page + 1, count }) : "");
    return count > 1;
  }

  return { element: h("div", { class: `pager ${classes}` }, frame, counter), layOut };
}
