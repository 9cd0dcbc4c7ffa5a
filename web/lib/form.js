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

export const checkbox = () => h("input", { type: "checkbox" });

/** @param {import("./dom.js").Attributes} [attributes] */
export const textBox = (attributes) =>
  h("input", { type: "text", autocomplete: "off", ...attributes });

/** @param {import("./dom.js").Attributes} [attributes] */
export const numberBox = (attributes) =>
  h("input", { type: "number", inputmode: "numeric", min: 0, ...attributes });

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
