// Sends the manager's actions. Everything is typed in a dialog, which no live update touches.

import { call, complaint, newId } from "../lib/api.js";
import { ask, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { field, handicapBox } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/** @type {{ text: string, id: string } | undefined} An action that the server may have taken. */
let unanswered;

/**
 * The refusals that are questions. Each has the label of its yes, and the fields that say yes.
 * @type {Record<string, { verb: string, yes: (refusal: Partial<Asked & Changed>) => object } | undefined>}
 */
const QUESTIONS = {
  changed: { verb: "day-save-anyway", yes: ({ seen }) => ({ seen }) },
  // Its message also tells of any later matches that the result changes, so one yes answers both.
  doubtful: {
    verb: "day-save-anyway",
    yes: ({ affected }) => (affected?.length === 0 ? { check: false } : { confirm: true }),
  },
  "too-few-qualifiers": { verb: "page-confirm", yes: () => ({ confirm: true }) },
  "in-two-stages": { verb: "page-confirm", yes: () => ({ confirm: true }) },
  repeats: { verb: "page-confirm", yes: () => ({ confirm: true }) },
  affected: { verb: "page-confirm", yes: () => ({ confirm: true }) },
  unplayed: { verb: "page-confirm", yes: () => ({ confirm: true }) },
};

/**
 * @param {string} text
 * @param {string[]} names
 * @returns {Promise<{ name: string, handicap: number }[] | null>}
 */
function askForHandicaps(text, names) {
  const boxes = names.map(() => handicapBox({ required: true }));
  const fields = names.map((name, at) => field(say("day-handicap-of", { name }), boxes[at]));
  const yes = h("button", { class: "primary" }, say("day-save"));
  const no = button(say("page-cancel"), () => dialog.close());
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    dialog.close("yes");
  }
  const form = h(
    "form",
    { onsubmit },
    h("p", {}, text),
    fields,
    h("div", { class: "row" }, yes, no),
  );
  const dialog = openDialog(say("day-give-handicaps"), form);
  const read = () => names.map((name, at) => ({ name, handicap: boxes[at].valueAsNumber }));
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes" ? read() : null));
  });
}

/**
 * Sends an action, and again with each yes that the server asks for.
 * @template T
 * @param {EventAction} action
 * @param {(action: EventAction) => Promise<import("../lib/api.js").Reply<T>>} post
 * @returns Null if the manager thought better of it.
 */
export async function withQuestions(action, post) {
  for (;;) {
    const reply = await post(action);
    if (!reply.ok && reply.body.lacking) {
      const roster = await askForHandicaps(complaint(reply), reply.body.lacking);
      if (!roster) return null;
      action = { ...action, roster };
      continue;
    }
    const question = !reply.ok && QUESTIONS[reply.body.code ?? ""];
    if (reply.ok || !question) return reply;
    const title = say(`day-ask-${reply.body.code}`);
    if (!(await ask(title, complaint(reply), say(question.verb)))) return null;
    action = { ...action, ...question.yes(reply.body) };
  }
}

/**
 * @param {number} event
 * @param {string | null} after
 * @param {EventAction} action
 * @returns Null if the manager thought better of it.
 */
async function send(event, after, action) {
  const text = JSON.stringify(action);
  const id = unanswered?.text === text ? unanswered.id : newId();
  /** @type {(action: EventAction) => Promise<import("../lib/api.js").Reply<EventState>>} */
  const post = (action) =>
    call(`/api/events/${event}/actions`, { key: keyOf(MANAGER), body: { id, after, action } });

  const reply = await withQuestions(action, post);
  if (reply) unanswered = reply.status === 0 || reply.status >= 500 ? { text, id } : undefined;
  return reply;
}

/**
 * Opens a dialog that closes once an action is taken, and otherwise says why not.
 * @param {ManagedEvent} managed
 * @param {string} title
 * @param {(refusal: Partial<Refused & Tied>) => void} [refused] May offer a way round a refusal.
 */
export function actionDialog(managed, title, refused) {
  const content = h("div", { class: "stack" });
  const failure = h("p", { class: "notice", role: "alert" });
  const cancel = button(say("page-cancel"), () => dialog.close());
  const dialog = openDialog(title, content, failure, h("div", { class: "row" }, cancel));
  // What the manager saw on opening it, so that another device's entry is not overwritten unseen.
  let after = managed.state.last;
  let busy = false;

  /** @param {EventAction | Promise<EventAction>} action */
  async function act(action) {
    if (busy) return;
    busy = true;
    fill(failure);
    const reply = await send(managed.state.id, after, await action);
    busy = false;
    if (!reply) return;
    const conflict = reply.status === 409;
    if (reply.ok || conflict) {
      // A conflict comes with the whole state too.
      const state = /** @type {EventState} */ (reply.body);
      managed.adopt(state);
      after = state.last;
    }
    if (reply.ok) return dialog.close();
    fill(failure, conflict ? say("day-conflict") : complaint(reply));
    failure.scrollIntoView({ block: "nearest" });
    refused?.(reply.body);
  }

  return {
    act,
    close: () => dialog.close(),
    /** @param {() => void} listener */
    onClose: (listener) => dialog.addEventListener("close", listener),
    /** @param {Parameters<typeof fill>[1][]} children */
    show: (...children) => fill(content, ...children),
    /**
     * @param {string} label
     * @param {EventAction | Promise<EventAction>} action
     */
    button: (label, action) => button(label, () => act(action)),
    /**
     * @param {import("../lib/dom.js").Child[]} fields
     * @param {string} verb
     * @param {() => EventAction | Promise<EventAction>} read
     * @param {string} [classes] Its button's.
     */
    form(fields, verb, read, classes = "primary") {
      /** @param {Event} event */
      function onsubmit(event) {
        event.preventDefault();
        // A refusal shows beside what was typed.
        submit.before(failure);
        act(read());
      }
      const submit = h("button", { class: classes }, verb);
      return h("form", { onsubmit }, fields, submit);
    },
  };
}
