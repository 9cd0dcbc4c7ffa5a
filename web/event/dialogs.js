// The manager's changes to the players and to the day as a whole.

import { h } from "../lib/dom.js";
import { field, numberBox, select, textBox } from "../lib/form.js";
import { say } from "../lib/words.js";
import { actionDialog } from "./act.js";
import { orderField } from "./order-field.js";

/**
 * @param {ManagedEvent} managed
 * @param {string} name
 */
export function openPlayer(managed, name) {
  const dialog = actionDialog(managed, name);
  const to = textBox({ value: name, required: true });
  const player = managed.state.players.find((player) => player.name === name);
  const rename = () => ({ type: "rename", name, to: to.value.trim() });
  dialog.show(
    dialog.form([field(say("page-name"), to)], say("day-rename"), rename),
    player && comingAndGoing(dialog, player),
  );
}

/**
 * The ways for a player to leave or to come back, each under what it means.
 * @param {ReturnType<typeof actionDialog>} dialog
 * @param {EventState["players"][number]} player
 */
function comingAndGoing(dialog, { name, withdrawn, matches_left: count }) {
  /** @type {[string, EventAction][]} */
  let choices = [["withdraw", { type: "withdraw", name }]];
  if (withdrawn) choices = [["reinstate", { type: "reinstate", name }]];
  else if (count) {
    choices = ["void", "keep"].map((results) => [
      `withdraw-${results}`,
      { type: "withdraw", name, results },
    ]);
  }
  return choices.flatMap(([choice, action]) => [
    h("p", { class: "apart" }, say(`day-${choice}-means`, { count })),
    dialog.button(say(`day-${choice}`), action),
  ]);
}

/** @param {ManagedEvent} managed */
export function openEntry(managed) {
  const dialog = actionDialog(managed, say("day-enter"));
  const name = textBox({ required: true });
  const blocks = managed.state.blocks.map(({ name }) => [name, say("event-block", { name })]);
  const block = select([["", say("day-smallest-block")], ...blocks]);
  const fields = [
    h("p", {}, say(blocks.length ? "day-enter-means" : "day-enter-bye")),
    field(say("page-name"), name),
    blocks.length > 1 && field(say("event-block-column"), block),
  ];
  const read = () => ({ type: "enter", name: name.value.trim(), block: block.value || undefined });
  dialog.show(dialog.form(fields, say("day-enter-do"), read));
}

/** @param {ManagedEvent} managed */
export function openAddition(managed) {
  const dialog = actionDialog(managed, say("day-add"));
  const present = managed.state.players.filter(({ withdrawn }) => !withdrawn);
  const options = present.map(({ name, block }) => [name, block ? `${name} (${block})` : name]);
  const sides = [0, 1].map((side) => select(options, present[side]?.name));
  const fields = [
    h("p", {}, say("day-add-means")),
    field(say("event-first-side"), sides[0]),
    field(say("event-second-side"), sides[1]),
  ];
  const read = () => ({ type: "add", names: sides.map(({ value }) => value) });
  dialog.show(dialog.form(fields, say("day-add-do"), read));
}

/** @param {ManagedEvent} managed */
export function openLawns(managed) {
  const { venue } = managed.state;
  const dialog = actionDialog(managed, say("day-change-lawns", { venue }));
  const count = numberBox({ min: 1, value: managed.state.lawns.length, required: true });
  const fields = [
    h("p", {}, say("day-change-lawns-means", { venue })),
    field(say("day-lawn-count", { venue }), count),
  ];
  dialog.show(
    dialog.form(fields, say("day-save"), () => ({ type: "lawns", count: count.valueAsNumber })),
  );
}

/**
 * @param {ManagedEvent} managed
 * @param {string[]} names
 * @param {string} [why]
 */
export function openRuling(managed, names, why) {
  const dialog = actionDialog(managed, say("day-rule"));
  const order = orderField(say("day-rule-means"), names);
  dialog.show(
    dialog.form(
      [why && h("p", { class: "notice" }, why), order.element],
      say("day-rule-do"),
      () => ({
        type: "ruling",
        order: order.read(),
      }),
    ),
  );
  return dialog;
}

/** @param {ManagedEvent} managed */
export function openAdvance(managed) {
  const { unplayed, qualify } = managed.state;
  const dialog = actionDialog(
    managed,
    say(unplayed ? "day-end-blocks" : "day-advance"),
    ({ code, ties = [] }) => {
      if (code !== "tie") return;
      dialog.close();
      openRuling(
        managed,
        ties[0].names,
        say("day-tie-across", { block: ties[0].block, names: ties[0].names.join(", ") }),
      ).onClose(() => openAdvance(managed));
    },
  );
  const texts = [
    unplayed > 0 && h("p", {}, say("day-end-blocks-means")),
    qualify > 0 && h("p", {}, say("day-advance-means")),
  ];
  dialog.show(
    dialog.form(texts, say(qualify ? "day-advance-do" : "day-end-blocks-do"), () => ({
      type: "advance",
    })),
  );
}

/** @param {ManagedEvent} managed */
export function openRequalifying(managed) {
  const dialog = actionDialog(managed, say("day-requalify"));
  const means = h("p", {}, say("day-requalify-means"));
  dialog.show(dialog.form([means], say("day-requalify"), () => ({ type: "requalify" })));
}
