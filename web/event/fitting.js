// Finds, by trying them in the browser, the pages and the type that make the most of a frame.

import { fill } from "../lib/dom.js";

/**
 * Things that are shown under one heading.
 * @typedef {object} Group
 * @property {HTMLElement} heading
 * @property {(cuts: number) => HTMLElement[]} pieces Each is cut into so many, as far as it can be.
 */

const COLUMNS = [1, 2, 3, 4];
/** As multiples of the smallest type that can be read across a room, which screen.css sets. */
const [LARGEST, PRECISION] = [2.2, 0.03];
/** Type may shrink to this share of its size, if that keeps every name on one line. */
const WORTH_ONE_LINE = 0.8;

/**
 * @param {HTMLElement} sheet
 * @param {number} columns
 * @param {number} scale
 */
function arrange({ style }, columns, scale) {
  style.setProperty("--columns", String(columns));
  style.setProperty("--scale", String(scale));
}

/** @param {Element} element */
const isTooWide = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1;

/** @param {HTMLElement} sheet */
const spillsSideways = (sheet) =>
  [sheet, ...sheet.querySelectorAll("section, .fixture > *, .card, .who")].some(isTooWide);

/** @param {HTMLElement} sheet */
const fits = (sheet) => sheet.scrollHeight <= sheet.clientHeight && !spillsSideways(sheet);

/**
 * Divides a list in order into parts whose lengths differ by one at most.
 * @template T
 * @param {T[]} items
 * @param {number} parts
 */
export function evenly(items, parts) {
  const count = Math.min(parts, items.length);
  const start = (/** @type {number} */ at) => Math.ceil((at * items.length) / count);
  return Array.from({ length: count }, (_, at) => items.slice(start(at), start(at + 1)));
}

/**
 * A group's fewest pages in so many columns of the smallest type.
 * @param {HTMLElement} ruler
 * @param {Group} group
 * @param {number} columns
 * @returns {{ pages: HTMLElement[][], fits: boolean }}
 */
function paginate(ruler, { heading, pieces: cut }, columns) {
  arrange(ruler, columns, 1);
  for (let cuts = 1, before = 0; ;) {
    const pieces = cut(cuts);
    fill(ruler, heading, pieces);
    const gap = parseFloat(getComputedStyle(ruler).rowGap);
    const room = ruler.clientHeight - (pieces[0].offsetTop - gap) - 1;
    const heights = pieces.map(({ offsetHeight }) => offsetHeight + gap);
    const excess = Math.max(...heights) / room;
    const isLast = room <= 0 || pieces.length === before || spillsSideways(ruler);
    if (excess > 1 && !isLast) {
      [cuts, before] = [Math.ceil(cuts * excess), pieces.length];
      continue;
    }
    // A game's card takes a whole row, however many columns there are.
    const across = pieces.filter(({ offsetTop }) => offsetTop === pieces[0].offsetTop).length;
    /** @param {number[]} page */
    function hasRoom(page) {
      let used = 0;
      for (let at = 0; at < page.length; at += across) {
        used += Math.max(...page.slice(at, at + across));
      }
      return used <= room;
    }
    let count = 1;
    while (count < pieces.length && !evenly(heights, count).every(hasRoom)) count++;
    return { pages: evenly(pieces, count), fits: excess <= 1 && !spillsSideways(ruler) };
  }
}

/**
 * What goes on each page. Groups share a page only if that holds them all.
 * @param {HTMLElement} ruler An empty sheet in the frame, to try things on.
 * @param {Group[]} groups
 * @returns {Node[][]}
 */
export function pagesOf(ruler, groups) {
  const pages = groups.flatMap((group) => {
    ruler.classList.remove("tight");
    const ways = COLUMNS.map((columns) => paginate(ruler, group, columns));
    const [best] = ways
      .filter(({ fits }) => fits)
      .sort(
        (a, b) => a.pages.length - b.pages.length || a.pages.flat().length - b.pages.flat().length,
      );
    // Only a word that is too long for any column is broken.
    ruler.classList.toggle("tight", !best);
    const { pages } = best ?? paginate(ruler, group, 1);
    return pages.map((pieces) => [group.heading.cloneNode(true), ...pieces]);
  });
  if (pages.length < 2 || pages.length > groups.length) return pages;
  return enlarge(fill(ruler, pages.flat())) ? [pages.flat()] : pages;
}

/**
 * The number of columns that allows a page the largest type. Its scale is 0 if no type fits.
 * @param {HTMLElement} sheet
 */
function largest(sheet) {
  let best = { columns: 1, scale: 0 };
  for (const columns of COLUMNS) {
    /** @param {number} scale */
    const fitsAt = (scale) => (arrange(sheet, columns, scale), fits(sheet));
    let [low, high] = [Math.max(1, best.scale + PRECISION), LARGEST];
    if (low > high || !fitsAt(low)) continue;
    while (high - low > PRECISION) {
      const middle = (low + high) / 2;
      if (fitsAt(middle)) low = middle;
      else high = middle;
    }
    best = { columns, scale: low };
  }
  return best;
}

/**
 * Sets a page as large as it fits.
 * @param {HTMLElement} sheet
 * @returns {boolean} Whether it fits with no word broken.
 */
export function enlarge(sheet) {
  sheet.classList.remove("tight", "spread", "unwrapped");
  const wrapped = largest(sheet);
  sheet.classList.add("unwrapped");
  const unwrapped = largest(sheet);
  const best = unwrapped.scale > wrapped.scale * WORTH_ONE_LINE ? unwrapped : wrapped;
  sheet.classList.toggle("unwrapped", best === unwrapped);
  arrange(sheet, best.columns, best.scale || 1);
  sheet.classList.add("spread");
  sheet.classList.toggle("tight", !best.scale);
  return best.scale > 0;
}
