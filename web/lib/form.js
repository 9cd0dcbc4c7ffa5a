// Labelled form controls.

import { h } from "./dom.js";

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export const field = (label, control) =>
  h("label", { class: "field" }, h("span", {}, label), control);

/**
 * @param {string} label
 * @param {HTMLInputElement} box
 */
export const tick = (label, box) => h("label", { class: "tick" }, box, h("span", {}, label));

/** @param {...HTMLElement} fields */
export const pair = (...fields) => h("div", { class: "pair" }, fields);

/** @param {boolean | null} [checked] */
export const checkbox = (checked) => h("input", { type: "checkbox", checked });

/**
 * Folded away until it is wanted.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export const fold = (title, ...content) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...content));

/**
 * Shows or hides some fields. Hidden ones are disabled too, so that none of them stops the form.
 * @param {HTMLElement} element
 * @param {boolean} isShown
 */
export function showIf(element, isShown) {
  element.hidden = !isShown;
  for (const control of element.querySelectorAll("input")) {
    control.disabled = Boolean(control.closest("[hidden]"));
  }
}

/** @param {string} text */
export const linesOf = (text) =>
  text
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

/** @param {import("./dom.js").Attributes} [attributes] */
export const textBox = (attributes) =>
  h("input", { type: "text", autocomplete: "off", ...attributes });

/**
 * The server has each setting's own limit, and words it. `max` only stops a number too large for it to read.
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const numberBox = (attributes) =>
  h("input", { type: "number", inputmode: "numeric", min: 0, max: 1e9, ...attributes });

/**
 * A phone's keypad for numbers has no minus, so this one leaves the keyboard as it is.
 * @param {import("./dom.js").Attributes} [attributes]
 */
export const handicapBox = (attributes) =>
  h("input", { type: "number", min: -99, max: 99, ...attributes });

/** @param {HTMLInputElement} box */
export const numberIn = (box) => (box.value === "" ? null : box.valueAsNumber);

/**
 * @param {(string | number)[][]} options Each a value and its label.
 * @param {string | number} [chosen]
 */
export function select(options, chosen) {
  const items = options.map(([value, label]) =>
    h("option", { value, selected: value === chosen }, label),
  );
  return h("select", {}, items);
}
