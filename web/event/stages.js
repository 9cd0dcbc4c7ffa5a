// The manager's list of stages, and the dialog that adds, changes or drops one.

import { h } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { actionDialog } from "./act.js";
import { stageOf } from "./describe.js";
import { openSwap } from "./pairing-dialogs.js";
import { control } from "./redraw.js";
import { asSetUp, stageFields } from "./stage-fields.js";
import { endLabel, openAdvance } from "./step-dialogs.js";

/**
 * @param {ManagedEvent} managed
 * @param {string} [name] With none, it is a new stage.
 */
export function openStage(managed, name) {
  const { state, choices } = managed;
  const stage = name === undefined ? undefined : stageOf(state, name);
  const dialog = actionDialog(managed, stage ? translated(stage.title) : say("day-add-stage"));
  const earlier = stage ? state.stages.slice(0, state.stages.indexOf(stage)) : state.stages;
  /** @type {StageContext} */
  const context = {
    choices,
    lengthSetting: () =>
      state.venue === "lawn" ? "length" : state.settings.rounds ? "rounds" : "first_to",
    sources: () =>
      earlier.map(({ name, title, kind }) => ({ name, title: translated(title), kind })),
  };
  const fields = stageFields(context, stage ? asSetUp(stage) : { name: "", kind: "knockout" });
  function read() {
    const setup = fields.read();
    return { type: "stage", ...setup, ...(stage ? { name, to: setup.name } : { new: true }) };
  }
  const means = h("p", {}, say(stage ? "day-change-stage-means" : "day-add-stage-means"));
  dialog.show(
    dialog.form([means, ...fields.elements], say(stage ? "day-save" : "day-add-stage-do"), read),
    stage &&
      !stage.has_begun &&
      state.stages.length > 1 &&
      dialog.button(say("day-drop-stage"), { type: "stage", name, drop: true }),
  );
}

/**
 * @param {ManagedEvent} managed
 * @param {string} name
 */
function openLastGames(managed, name) {
  const dialog = actionDialog(managed, say("day-stop-pairing"));
  const action = { type: "stage", name, pairing: "manual" };
  dialog.show(
    dialog.form([h("p", {}, say("day-stop-pairing-means"))], say("day-stop-pairing"), () => action),
  );
}

/**
 * @param {EventState} state
 * @param {Stage} stage
 */
function summary(state, { status, kind, round, rounds, unplayed, winner, setup: { from } }) {
  const source = from && translated(stageOf(state, from.stage).title);
  const parts = [
    say(`day-kind-${kind}`),
    status === "waiting" && source
      ? say("day-waits-for", { stage: source })
      : say(`day-status-${status}`),
    round && rounds && say("day-round-of", { round, rounds }),
    unplayed > 0 && say("event-unplayed", { count: unplayed }),
    winner && say("page-won", { name: winner }),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {ManagedEvent} managed */
export const stageRows = (managed) =>
  managed.state.stages.map((stage) => {
    const { name, kind, status, step, is_due, setup } = stage;
    const isPlaying = status === "playing";
    const isPairing =
      isPlaying && kind === "open" && setup.pairing !== "manual" && managed.state.lawns.length > 0;
    const title = translated(stage.title);
    return h(
      "li",
      { "aria-label": title },
      h(
        "div",
        { class: "summary" },
        h(
          "div",
          {},
          h("strong", {}, title),
          h("br"),
          h("small", {}, summary(managed.state, stage)),
        ),
      ),
      h(
        "div",
        { class: "row" },
        control(`change:${name}`, say("day-change-stage"), () => openStage(managed, name)),
        isPlaying &&
          kind === "swiss" &&
          control(`swap:${name}`, say("day-swap"), () => openSwap(managed)),
        isPairing &&
          control(`stop:${name}`, say("day-stop-pairing"), () => openLastGames(managed, name)),
        isPlaying &&
          !(is_due && step === "end") &&
          control(`end:${name}`, endLabel(stage), () => openAdvance(managed, name, true)),
      ),
    );
  });
