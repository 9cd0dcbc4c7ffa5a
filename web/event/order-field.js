// A list that is put in order with buttons, which a keyboard and a screen reader can work too.

import { h, setText } from "../lib/dom.js";
import { capitalised, say } from "../lib/words.js";
import { control, redraw } from "./redraw.js";

/**
 * @param {string} legend
 * @param {string[]} values
 * @param {(value: string) => string} [label]
 * @param {string[]} [unused] If given, values can be left out, and these are to begin with.
 */
export function orderField(legend, values, label = (value) => value, unused) {
  const order = [...values, ...(unused ?? [])];
  const off = new Set(unused);
  const list = h("ol", { class: "ordering" });
  const speech = h("p", { class: "unseen", role: "status" });
  const read = () => order.filter((value) => !off.has(value));

  /**
   * @param {string} value
   * @param {-1 | 1} step
   */
  function mover(value, step) {
    const element = control(`${step}:${value}`, step < 0 ? "↑" : "↓", () => {
      const at = order.indexOf(value);
      if (order[at + step] === undefined) return;
      [order[at], order[at + step]] = [order[at + step], value];
      show();
      setText(speech, read().map(label).join(", "));
    });
    element.setAttribute(
      "aria-label",
      say(step < 0 ? "day-up" : "day-down", { name: label(value) }),
    );
    return element;
  }

  /** @param {string} value */
  function item(value) {
    const onchange = () => {
      if (!off.delete(value)) off.add(value);
      show();
    };
    const used = !off.has(value);
    const box =
      unused && h("input", { type: "checkbox", checked: used, "data-key": value, onchange });
    const text = `${used ? `${read().indexOf(value) + 1}. ` : ""}${label(value)}`;
    const name = h(box ? "label" : "span", { class: "tick" }, box, text);
    return h("li", {}, name, mover(value, -1), mover(value, 1));
  }

  const show = () => redraw(list, order.map(item));
  show();
  return { element: h("fieldset", {}, h("legend", {}, legend), list, speech), read };
}

/**
 * The criteria that rank a table, to choose from and put in order.
 * @param {Choices} choices
 * @param {string[]} order
 */
export function criteriaField({ criteria }, order) {
  /** @param {string} key */
  const label = (key) =>
    key === "met" ? say("day-criterion-met") : capitalised(say(`event-${key}`));
  return orderField(
    say("day-order"),
    order,
    label,
    criteria.filter((key) => !order.includes(key)),
  );
}
