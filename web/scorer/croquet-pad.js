// Croquet's buttons: one for each side, or one for each kind of stroke.

import { ballToPlay, toPlayChip } from "../game/balls.js";
import { sideLine } from "../game/card.js";
import { courtPlan } from "../game/court.js";
import { headline, remarks, SIDES } from "../game/describe.js";
import { button, enable, fill, h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { byStrokes, canPlay } from "./choices.js";

/**
 * @param {(action: Action) => string} tap
 * @returns {Pad}
 */
export function croquetPad(tap) {
  const situation = h("div", { class: "situation" });
  const sides = SIDES.map((side) => {
    const element = button("", () => tap({ type: "point", side }), "side");
    element.dataset.side = String(side);
    return element;
  });
  const lines = SIDES.map((side) => h("div", { class: "side", "data-side": side }));
  const strokes = [..."SHDO"].map((letter) => {
    const label = [h("b", {}, letter), " ", say(`page-stroke-${letter.toLowerCase()}`)];
    return button(label, () => tap({ type: "stroke", letter }));
  });
  const hoopKeys = h("div", { class: "hoop-keys" }, sides);
  const strokeKeys = h("div", { class: "stroke-keys" }, lines, strokes);

  /** @param {View} view */
  function show(view) {
    const { state, position, guide } = view;
    const stroking = byStrokes(view);
    const over = position.game_over || Boolean(state.result);
    const ball = stroking && !over && ballToPlay(state, position);
    const fresh = !view.trail.length && !stroking && canPlay(view);
    const notes = fresh ? [say("page-tap-hint")] : remarks(state, view);
    fill(
      situation,
      !over && courtPlan(guide, position.next_hoop),
      h(
        "div",
        {},
        h("h2", {}, headline(state, view)),
        ball && h("p", { class: "to-play" }, toPlayChip(ball)),
        notes.map((note) => h("p", {}, note)),
      ),
    );
    hoopKeys.hidden = stroking;
    strokeKeys.hidden = !stroking;
    for (const side of SIDES) {
      const element = (stroking ? lines : sides)[side - 1];
      fill(element, sideLine(state, side, view, view.extras));
      element.classList.toggle("in-play", Boolean(ball && ball.side === side));
    }
    for (const key of [...sides, ...strokes]) enable(key, canPlay(view));
  }

  return { element: h("div", { class: "pad" }, situation, hoopKeys, strokeKeys), show };
}
