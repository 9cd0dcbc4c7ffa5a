// Updates a page in place, so that a tap at a lawn takes neither the focus nor a click from it.

import { h } from "../lib/dom.js";

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function merge(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.cloneNode().isEqualNode(fresh.cloneNode())) mergeChildren(old, fresh);
  else old.parentNode?.replaceChild(fresh, old);
}

/**
 * @param {Node} old
 * @param {Node} fresh
 */
function mergeChildren(old, fresh) {
  const [before, after] = [[...old.childNodes], [...fresh.childNodes]];
  after.forEach((node, at) => (before[at] ? merge(before[at], node) : old.appendChild(node)));
  for (const node of before.slice(after.length)) node.remove();
}

/**
 * As `fill`, but it keeps what has not changed, listeners and all. So a control says in `data-key`
 * what it acts on.
 * @param {Element} element
 * @param {...(import("../lib/dom.js").Child | import("../lib/dom.js").Child[])} children
 */
export function redraw(element, ...children) {
  mergeChildren(element, h("div", {}, ...children));
}

/**
 * A button for `redraw`.
 * @param {string} key
 * @param {import("../lib/dom.js").Child | import("../lib/dom.js").Child[]} label
 * @param {() => unknown} onclick
 * @param {string} [classes]
 */
export const control = (key, label, onclick, classes) =>
  h("button", { type: "button", class: classes, "data-key": key, onclick }, label);
