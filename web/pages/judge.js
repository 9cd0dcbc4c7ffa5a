import { fill, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { askServer, showAnswer } from "../study/ask.js";
import { gameChoice } from "../study/choice.js";
import { startStudy } from "../study/frame.js";
import { keepRecords, keptRecords } from "../study/kept-records.js";
import { outdate, sourceBox } from "../study/source.js";
import { termFields } from "../study/terms.js";
import { verdicts } from "../study/verdicts.js";

const dropLink = () => history.replaceState(null, "", location.pathname + location.search);

/**
 * @param {ChosenGame} game
 * @param {number} largest The most bytes that the server takes.
 */
function desk(game, largest) {
  // A link from a match shows its record, and leaves what was typed here alone until that is changed.
  const linked = () => new URLSearchParams(location.hash.slice(1)).get("record");
  const record = linked();
  /** @type {KeptRecords} */
  const kept = record ? { text: record, terms: {}, isJudged: true } : keptRecords(game);
  const { box, field, upload } = sourceBox(say("study-records"), largest, judgeAndShow);
  const terms = termFields(game, kept.terms);
  const results = h("section", { class: "panel", tabindex: -1 });
  box.value = kept.text;

  /** @param {Partial<KeptRecords>} change */
  function keep(change) {
    Object.assign(kept, change);
    if (!linked()) keepRecords(game, kept);
  }

  /**
   * @param {Blob | string} records
   * @param {string} [file]
   */
  function judge(records, file) {
    const options = { ...terms.read(), file };
    /** @type {import("../study/verdicts.js").AskAgain} */
    const askAgain = (name, more, isFile) =>
      askServer(name, game, { ...options, ...more }, { records, file: isFile });
    /** @param {JudgedRecords} judged */
    function draw(judged) {
      if (records instanceof Blob) box.value = judged.text;
      keep({ text: box.value, file, isJudged: true });
      return verdicts(judged, box, askAgain);
    }
    return showAnswer(results, () => askAgain("judge"), draw);
  }

  /** @type {typeof judge} */
  async function judgeAndShow(records, file) {
    const isShown = await judge(records, file);
    if (isShown) {
      results.focus({ preventScroll: true });
      results.scrollIntoView();
    }
    return isShown;
  }

  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    judgeAndShow(box.value, kept.file);
  }

  /** @param {Event} event */
  function oninput({ target }) {
    dropLink();
    outdate(results);
    const file = target === box ? undefined : kept.file;
    keep({ text: box.value, file, terms: terms.read(), isJudged: false });
  }

  if (kept.isJudged) judge(kept.text, kept.file);
  const submit = h("button", { class: "primary" }, say("study-give-verdicts"));
  const form = h("form", { class: "panel", onsubmit, oninput });
  return [fill(form, terms.how, field, terms.fields, submit, upload), results];
}

startStudy("study-judge-title", ({ games, largest_file }) => {
  const shown = h("div", { class: "stack" });
  const choice = gameChoice(games, () => {
    dropLink();
    choose();
  });

  function choose() {
    fill(shown, desk(choice.game(), largest_file));
  }

  choose();
  return [choice.element, shown];
});
