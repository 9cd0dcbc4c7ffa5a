// The manager's changes to an event as a whole.

import { h } from "../lib/dom.js";
import { field, textBox } from "../lib/form.js";
import { say } from "../lib/words.js";
import { actionDialog } from "./act.js";

/** @param {ManagedEvent} managed */
export function openEventName(managed) {
  const dialog = actionDialog(managed, say("day-rename-event"));
  const name = textBox({ value: managed.state.name, required: true });
  const read = () => ({ type: "rename_event", to: name.value });
  dialog.show(dialog.form([field(say("day-name"), name)], say("day-save"), read));
}

/**
 * @param {ManagedEvent} managed
 * @param {"cancel" | "restore"} step
 */
export function openCancelling(managed, step) {
  const title = say(`day-${step}-event`);
  // "Cancel" beside "Cancel the event" would be a riddle.
  const dialog = actionDialog(managed, title, { leave: "day-go-back" });
  const means = h("p", {}, say(`day-${step}-event-means`));
  dialog.show(dialog.form([means], title, () => ({ type: `${step}_event` })));
}
