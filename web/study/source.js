// A box for pasted or uploaded text, and the faults that are found in it.

import { button, fill, h } from "../lib/dom.js";
import { field } from "../lib/form.js";
import { capitalised, say } from "../lib/words.js";

/**
 * @param {string} label
 * @param {number} largest The most bytes that the server takes.
 * @param {(bytes: Blob, name: string) => unknown} uploaded The server decodes them, as a command would.
 */
export function sourceBox(label, largest, uploaded) {
  const box = h("textarea", {
    class: "source",
    rows: 8,
    wrap: "off",
    spellcheck: "false",
    autocapitalize: "off",
    autocorrect: "off",
    autocomplete: "off",
  });
  // Its own button would be in the browser's language, and not the page's.
  const picker = h("input", { type: "file", hidden: true, onchange: pick });
  const failure = h("p", { class: "notice", role: "alert" });

  async function pick() {
    const file = picker.files?.[0];
    if (!file) return;
    // A copy outlasts a change to the file, and one byte too many is enough to be refused.
    const bytes = await file
      .slice(0, largest + 1)
      .arrayBuffer()
      .catch(() => null);
    // The same file, once it is mended, can then be chosen again.
    picker.value = "";
    fill(failure, !bytes && say("study-unreadable"));
    if (bytes) uploaded(new Blob([bytes]), file.name);
  }

  const choose = button(say("study-upload"), () => picker.click());
  return { box, field: field(label, box), upload: [choose, picker, failure] };
}

/**
 * Selects the character at a fault. Its column counts characters, and the box counts UTF-16 units.
 * @param {HTMLTextAreaElement} box
 * @param {Fault} fault
 */
function goTo(box, { line, column }) {
  const lines = box.value.split("\n");
  const above = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  const characters = [...(lines[line - 1] ?? "")];
  const start = above + characters.slice(0, column - 1).join("").length;
  // A browser scrolls a box to its caret as it gains the focus, but not to a selection.
  box.setSelectionRange(start, start);
  box.blur();
  box.focus();
  box.setSelectionRange(start, start + (characters[column - 1]?.length ?? 0));
  box.scrollTop = ((line - 0.5) / lines.length) * box.scrollHeight - box.clientHeight / 2;
  box.scrollIntoView({ block: "center" });
}

/**
 * @param {Fault} fault
 * @param {HTMLTextAreaElement} box
 */
export function faultReport(fault, box) {
  const { line, column, message, help, excerpt } = fault;
  const [before, marked, after] = excerpt;
  const place = h("strong", {}, say("study-place", { line, column }));
  return h(
    "div",
    { class: "notice fault" },
    h("p", {}, place, ": ", message),
    h("pre", {}, before, h("mark", {}, marked || " "), after),
    help.map((text) => h("p", {}, capitalised(text), text.endsWith("?") ? "" : ".")),
    button(say("study-show-place", { line }), () => goTo(box, fault)),
  );
}

/**
 * Takes away what was said of a text that has since changed. Its faults stay, for they are being mended.
 * @param {HTMLElement} answer
 */
export function outdate(answer) {
  if (!answer.firstChild) return;
  fill(answer, h("p", {}, say("study-changed")), [...answer.querySelectorAll(".fault")]);
}
