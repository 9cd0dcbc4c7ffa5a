// The manager's changes to the players and to the day as a whole.

import { h } from "../lib/dom.js";
import { field, numberBox, select, textBox } from "../lib/form.js";
import { say } from "../lib/words.js";
import { actionDialog } from "./act.js";
import { venueOf } from "./describe.js";
import { orderField } from "./order-field.js";

/**
 * @param {Office} office
 * @param {string} name
 */
export function openPlayer(office, name) {
  const dialog = actionDialog(office, name);
  const to = textBox({ value: name, required: true });
  const gone = office.state.players.some((player) => player.name === name && player.withdrawn);
  const type = gone ? "reinstate" : "withdraw";
  const rename = () => ({ type: "rename", name, to: to.value.trim() });
  dialog.show(
    dialog.form([field(say("page-name"), to)], say("day-rename"), rename),
    h("p", { class: "apart" }, say(`day-${type}-means`)),
    dialog.button(say(`day-${type}`), { type, name }),
  );
}

/** @param {Office} office */
export function openEntry(office) {
  const dialog = actionDialog(office, say("day-enter"));
  const name = textBox({ required: true });
  const blocks = office.state.blocks.map(({ name }) => [name, say("event-block", { name })]);
  const block = select([["", say("day-smallest-block")], ...blocks]);
  const fields = [
    h("p", {}, say(blocks.length ? "day-enter-means" : "day-enter-bye")),
    field(say("page-name"), name),
    blocks.length > 1 && field(say("event-block-column"), block),
  ];
  const read = () => ({ type: "enter", name: name.value.trim(), block: block.value || undefined });
  dialog.show(dialog.form(fields, say("day-enter-do"), read));
}

/** @param {Office} office */
export function openAddition(office) {
  const dialog = actionDialog(office, say("day-add"));
  const present = office.state.players.filter(({ withdrawn }) => !withdrawn);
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

/** @param {Office} office */
export function openLawns(office) {
  const venue = venueOf(office.state);
  const dialog = actionDialog(office, say("day-change-lawns", { venue }));
  const count = numberBox({ min: 1, value: office.state.lawns.length, required: true });
  const fields = [
    h("p", {}, say("day-change-lawns-means", { venue })),
    field(say("day-lawn-count", { venue }), count),
  ];
  dialog.show(
    dialog.form(fields, say("day-save"), () => ({ type: "lawns", count: count.valueAsNumber })),
  );
}

/**
 * @param {Office} office
 * @param {string[]} names
 * @param {string} [why]
 */
export function openRuling(office, names, why) {
  const dialog = actionDialog(office, say("day-rule"));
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

/** @param {Office} office */
export function openAdvance(office) {
  const { unplayed, qualify } = office.state;
  const dialog = actionDialog(
    office,
    say(unplayed ? "day-end-blocks" : "day-advance"),
    ({ code, ties }) => {
      if (code !== "tie") return;
      dialog.close();
      openRuling(
        office,
        ties[0].names,
        say("day-tie-across", { block: ties[0].block, names: ties[0].names.join(", ") }),
      ).onClose(() => openAdvance(office));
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
