import { button, h } from "./dom.js";
import { say } from "./words.js";

/**
 * Opens a modal dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {...(import("./dom.js").Child | import("./dom.js").Child[])} content
 */
export function openDialog(title, ...content) {
  // Focus starts on the heading, so a key pressed twice answers nothing.
  const heading = h("h2", { tabindex: -1, autofocus: true }, title);
  const dialog = h("dialog", { "aria-label": title }, heading, ...content);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks before a step that has consequences.
 * @param {string} title
 * @param {string} text
 * @param {string} verb The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function ask(title, text, verb) {
  const yes = button(verb, () => dialog.close("yes"), "primary");
  const no = button(say("page-cancel"), () => dialog.close());
  const dialog = openDialog(title, h("p", {}, text), h("div", { class: "row" }, yes, no));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}
