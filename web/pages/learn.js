import { fill, h } from "../lib/dom.js";
import { pictureDownload } from "../lib/saving.js";
import { say } from "../lib/words.js";
import { askServer, showAnswer } from "../study/ask.js";
import { gameChoice } from "../study/choice.js";
import { startStudy } from "../study/frame.js";
import { ownRules } from "../study/own-rules.js";
import { image, passage, widePicture } from "../study/passages.js";

/** @param {Lesson} lesson */
function figure({ picture, ring_key, solution }) {
  const alt = say(solution ? "study-picture" : "study-court");
  if (!solution) return h("div", { class: "ground" }, image(picture, alt));
  if (!ring_key) return widePicture(picture, alt);
  const ring = h("div", {}, image(picture, alt));
  return h("figure", { class: "ring" }, ring, h("figcaption", {}, ring_key.join(" ")));
}

/** @param {Lesson} answer */
function draw(answer) {
  const [title, ...lesson] = answer.lesson.map(passage);
  const saving = pictureDownload(say("study-save-picture"), answer.picture, "game.svg");
  // The solution has the lesson's title again.
  const solution = answer.solution?.slice(1).map(passage) ?? h("p", {}, say("study-no-solution"));
  return [
    h("section", { class: "panel lesson" }, title, figure(answer), lesson, saving),
    h("section", { class: "panel" }, h("h2", {}, say("study-solution")), solution),
  ];
}

startStudy("study-learn-title", ({ games, largest_file }) => {
  const choice = gameChoice(games, choose, true);
  const [shown, ownShown] = [h("div", { class: "stack" }), h("div", { class: "stack" })];
  const own = ownRules(largest_file, (game) => (game ? teach(game, ownShown) : fill(ownShown)));
  const ownPart = h("div", { class: "stack" }, own.element, ownShown);

  /** @type {(game: ChosenGame, element: HTMLElement) => unknown} */
  const teach = (game, element) => showAnswer(element, () => askServer("learn", game), draw);

  function choose() {
    [shown.hidden, ownPart.hidden] = [choice.isOwn(), !choice.isOwn()];
    if (choice.isOwn()) own.show();
    else teach(choice.game(), shown);
  }

  choose();
  return [choice.element, ownPart, shown];
});
