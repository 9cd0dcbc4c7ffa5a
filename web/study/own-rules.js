// The form for a rules file of the class's own.

import { fill, h } from "../lib/dom.js";
import { load, save } from "../lib/storage.js";
import { capitalised, say } from "../lib/words.js";
import { askServer, showAnswer } from "./ask.js";
import { keepOwnGame, ownGame } from "./choice.js";
import { faultReport, outdate, sourceBox } from "./source.js";

/** Something to change is an easier start than an empty box. */
function example() {
  const names = ["study-example-first", "study-example-second", "study-example-third"].map((id) =>
    say(id),
  );
  const moves = names.map(
    (name, at) => `[[moves]]\nname = "${name}"\nbeats = ["${names[(at + 1) % names.length]}"]\n`,
  );
  return [`name = "${say("study-example-name")}"\n`, ...moves].join("\n");
}

/**
 * @param {number} largest The most bytes that the server takes.
 * @param {(game: ChosenGame | null) => unknown} checked Null while there are no good rules to show.
 */
export function ownRules(largest, checked) {
  const { box, field, upload } = sourceBox(say("study-rules"), largest, check);
  box.value = load("study:draft") ?? example();
  const report = h("div", { class: "stack", "aria-live": "polite" });
  box.addEventListener("input", () => {
    save("study:draft", box.value);
    outdate(report);
    checked(null);
  });

  /** @param {CheckedRules} answer */
  function draw({ text, game, fault, warnings }) {
    if (fault) return [faultReport(fault, box)];
    if (game) {
      save("study:draft", text);
      keepOwnGame({ ...game, rules: text });
      checked({ ...game, rules: text });
    }
    const doubts = warnings.map((own) => h("p", { class: "notice" }, capitalised(own)));
    return [h("p", {}, say("study-rules-good")), ...doubts];
  }

  /** @param {Blob | string} rules */
  function check(rules) {
    checked(null);
    const request = () => askServer("rules", { key: "", rules });
    return showAnswer(report, request, (/** @type {CheckedRules} */ answer) => {
      if (rules instanceof Blob) save("study:draft", (box.value = answer.text));
      return draw(answer);
    });
  }

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (await check(box.value)) report.scrollIntoView({ block: "nearest" });
  }

  const submit = h("button", { class: "primary" }, say("study-check"));
  const how = h("p", {}, say("study-rules-how"));
  const element = h("form", { class: "panel", onsubmit }, how, field, submit, upload, report);

  /** Only the button puts other rules in the place of those that the class is using. */
  function show() {
    // A text box has no carriage returns.
    const inUse = ownGame()?.rules?.toString().replace(/\r\n?/g, "\n") ?? box.value;
    if (inUse === box.value) check(ownGame()?.rules ?? box.value);
    else fill(report, h("p", {}, say("study-changed")));
  }
  return { element, show };
}
