// Downloads of what only this page has.

import { button, h } from "./dom.js";

/**
 * @param {Blob} file
 * @param {string} name
 */
export function saveAs(file, name) {
  const href = URL.createObjectURL(file);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {string} label
 * @param {string} picture The text of an SVG file.
 * @param {string} name
 */
export function pictureDownload(label, picture, name) {
  const save = () => saveAs(new Blob([picture], { type: "image/svg+xml" }), name);
  return h("p", {}, button(label, save));
}
