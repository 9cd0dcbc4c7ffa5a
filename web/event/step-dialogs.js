// The steps that take a stage on, and the rulings that they may need.

import { h } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { actionDialog } from "./act.js";
import { BLOCKS, KNOCKOUT, stageOf, waitingFor } from "./describe.js";
import { orderField } from "./order-field.js";

/**
 * @param {Tie} tie
 * @param {boolean} isInTheWay
 */
export function tieText({ title, place, names, is_ruled }, isInTheWay) {
  const id = isInTheWay ? "day-tie-across" : is_ruled ? "day-tie-ruled" : "day-tie";
  return say(id, { table: translated(title), place, names: names.join(", ") });
}

/**
 * @param {ManagedEvent} managed
 * @param {Tie} tie
 * @param {string} [why]
 */
export function openRuling(managed, { stage, names }, why) {
  const dialog = actionDialog(managed, say("day-rule"));
  const order = orderField(say("day-rule-means"), names);
  const fields = [why && h("p", { class: "notice" }, why), order.element];
  dialog.show(
    dialog.form(fields, say("day-rule-do"), () => ({ type: "ruling", stage, order: order.read() })),
  );
  return dialog;
}

/** @param {Stage[]} stages */
const titles = (stages) => stages.map(({ title }) => translated(title)).join(", ");

/**
 * What a stage's next step is called.
 * @param {EventState} state
 * @param {Stage} stage
 */
export function stepLabel(state, stage) {
  if (stage.step === "round") return say("day-draw-round", { round: (stage.round ?? 0) + 1 });
  const drawn = stage.step === "start" ? [stage] : waitingFor(state, stage);
  const isUsual = drawn.length === 1 && drawn[0].name === KNOCKOUT;
  return isUsual ? say("day-advance") : say("day-draw-stages", { stages: titles(drawn) });
}

/** @param {Stage} stage */
export const endLabel = ({ name, title }) =>
  name === BLOCKS ? say("day-end-blocks") : say("day-end-stage", { stage: translated(title) });

/**
 * What the manager should know before a step.
 * @param {EventState} state
 * @param {Stage} stage
 * @param {boolean} isEnding
 */
function consequences(state, stage, isEnding) {
  const isRound = !isEnding && stage.step === "round";
  const paused = state.players.filter(({ paused }) => paused).map(({ name }) => name);
  const drawn = isEnding || stage.step === "end" ? waitingFor(state, stage) : [];
  return [
    isEnding && say("day-end-means"),
    isRound && say("day-round-means"),
    isRound && paused.length > 0 && say("day-sitting-out", { names: paused.join(", ") }),
    stage.step === "start" && say("day-start-means"),
    drawn.length > 0 && say("day-advance-means", { stages: titles(drawn) }),
  ].map((text) => text && h("p", {}, text));
}

/**
 * @param {ManagedEvent} managed
 * @param {string} name The stage's.
 * @param {boolean} [end] Whether it is to end now, whatever it has left.
 */
export function openAdvance(managed, name, end = false) {
  const { state } = managed;
  const stage = stageOf(state, name);
  const dialog = actionDialog(
    managed,
    end ? endLabel(stage) : stepLabel(state, stage),
    ({ code, ties = [] }) => {
      if (code !== "tie") return;
      dialog.close();
      openRuling(managed, ties[0], tieText(ties[0], true)).onClose(() =>
        openAdvance(managed, name, end),
      );
    },
  );
  const verb = say(end && !waitingFor(state, stage).length ? "day-end-do" : "day-advance-do");
  dialog.show(
    dialog.form(consequences(state, stage, end), verb, () => ({
      type: "advance",
      stage: name,
      end,
    })),
  );
}

/** @param {ManagedEvent} managed */
export function openRequalifying(managed) {
  const dialog = actionDialog(managed, say("day-requalify"));
  const means = h("p", {}, say("day-requalify-means"));
  dialog.show(dialog.form([means], say("day-requalify"), () => ({ type: "requalify" })));
}
