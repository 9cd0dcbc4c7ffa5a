// What waits for the manager, each with the way on.

import { h } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { isOpen } from "./describe.js";
import { openCancelling } from "./event-dialogs.js";
import { openPlayer } from "./player-dialogs.js";
import { openMatch } from "./match-dialog.js";
import { control } from "./redraw.js";
import { openAdvance, openRequalifying, openRuling, stepLabel, tieText } from "./step-dialogs.js";

/**
 * @param {string} text
 * @param {...import("../lib/dom.js").Child} ways
 */
export const decision = (text, ...ways) =>
  h("div", { class: "decision notice" }, h("p", {}, text), ways);

/**
 * @param {ManagedEvent} managed
 * @param {Tie} tie
 */
function tieLine(managed, tie, isUrgent = tie.is_urgent) {
  const label = say(tie.is_ruled ? "day-rule-again" : "day-rule");
  const key = JSON.stringify([tie.stage, tie.names]);
  return h(
    "div",
    { class: isUrgent ? "decision notice" : "decision" },
    h("p", {}, tieText(tie, tie.is_urgent)),
    control(key, label, () => openRuling(managed, tie), isUrgent ? "primary" : ""),
  );
}

/**
 * Whether only a ruling can still give a stage its winner.
 * @param {EventState} state
 * @param {Tie} tie
 */
const isForFirstPlace = ({ stages, blocks }, { stage, place, is_ruled }) =>
  place === 1 &&
  !is_ruled &&
  stages.some(({ name, status }) => name === stage && status === "finished") &&
  blocks.filter((block) => block.stage === stage && !block.going_on.length).length === 1;

/**
 * @param {ManagedEvent} managed
 * @param {Stage} stage
 */
function dueStep(managed, stage) {
  const { name, step, round } = stage;
  const text = say(`day-due-${step}`, { stage: translated(stage.title), round: round ?? 0 });
  const label = stepLabel(managed.state, stage);
  return decision(
    text,
    control(`advance:${name}`, label, () => openAdvance(managed, name), "primary"),
  );
}

/** @param {ManagedEvent} managed */
function pauses(managed) {
  const { players, matches } = managed.state;
  return players
    .filter(({ paused }) => paused)
    .map(({ name }) => {
      const count = matches.filter((match) => isOpen(match) && match.names.includes(name)).length;
      const resume = control(`paused:${name}`, say("day-end-pause"), () =>
        openPlayer(managed, name),
      );
      return decision(say("day-is-paused", { name, count }), resume);
    });
}

/** @param {ManagedEvent} managed */
export function decisions(managed) {
  const { state } = managed;
  if (state.cancelled) {
    const restore = () => openCancelling(managed, "restore");
    return [decision(say("day-cancelled"), control("restore", say("day-restore-event"), restore))];
  }
  const ties = state.ties.filter((tie) => tie.is_urgent || isForFirstPlace(state, tie));
  const steps = state.stages.filter(
    ({ name, is_due }) => is_due && !ties.some((tie) => tie.stage === name),
  );
  return [
    ...ties.map((tie) => tieLine(managed, tie, true)),
    ...steps.map((stage) => dueStep(managed, stage)),
    ...(state.stage === "finished" ? [] : pauses(managed)),
  ];
}

/**
 * Where the draw differs from what the results now give, each with the way to mend it.
 * @param {ManagedEvent} managed
 */
export const notices = (managed) =>
  managed.state.notices.map(({ code, messages, name, match }) => {
    const key = `${code}:${name ?? match}`;
    let mend = control(key, say("day-requalify"), () => openRequalifying(managed));
    if (name) mend = control(key, name, () => openPlayer(managed, name));
    if (match)
      mend = control(key, say("day-match", { id: match }), () => openMatch(managed, match));
    return decision(translated(messages), mend);
  });

/**
 * The ties that hold nothing up yet. Rain may make one of them matter.
 * @param {ManagedEvent} managed
 */
export function otherTies(managed) {
  const { state } = managed;
  const others = state.ties.filter((tie) => !tie.is_urgent && !isForFirstPlace(state, tie));
  return others.map((tie) => tieLine(managed, tie));
}
