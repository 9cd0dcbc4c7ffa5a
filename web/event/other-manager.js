// What a manager on another device has done.

import { newId } from "../lib/api.js";
import { button, fill, h } from "../lib/dom.js";
import { read } from "../lib/keys.js";
import { say, translated } from "../lib/words.js";

const MOST_SHOWN = 5;

/** @type {Set<string>} */
const ownIds = new Set();

export function newActionId() {
  const id = newId();
  ownIds.add(id);
  return id;
}

/**
 * @param {number} event
 * @param {string | null} after
 */
export async function actionsSince(event, after) {
  const query = after === null ? "" : `?after=${encodeURIComponent(after)}`;
  /** @type {import("../lib/api.js").Reply<PastActions>} */
  const reply = await read(`/api/events/${event}/actions${query}`);
  return reply.ok ? reply.body : undefined;
}

/** @param {PastActions} past */
export const toldOf = ({ actions, earlier }) =>
  h(
    "ul",
    {},
    earlier > 0 && h("li", {}, say("day-did-earlier", { count: earlier })),
    actions.map(({ messages }) => h("li", {}, translated(messages))),
  );

/**
 * Lists what other devices enter while this page is open, until the manager has seen it.
 * @param {ManagedEvent} managed
 */
export function otherManager(managed) {
  const element = h("div", { class: "notice stack elsewhere", role: "status" });
  let [known, isAsking] = [managed.state.last, false];
  /** @type {PastActions} */
  let unseen = { actions: [], earlier: 0 };

  const seen = button(say("day-seen"), () => {
    unseen = { actions: [], earlier: 0 };
    fill(element);
  });

  async function refresh() {
    const { id, last } = managed.state;
    if (last === known || isAsking) return;
    isAsking = true;
    const past = await actionsSince(id, known);
    isAsking = false;
    if (!past) return;
    known = past.actions[past.actions.length - 1]?.id ?? known;
    const news = past.actions.filter(({ id }) => !ownIds.has(id));
    if (news.length) {
      const all = [...unseen.actions, ...news];
      const actions = all.slice(-MOST_SHOWN);
      unseen = { actions, earlier: unseen.earlier + past.earlier + all.length - actions.length };
      fill(element, h("strong", {}, say("day-elsewhere")), toldOf(unseen), seen);
    }
    if (managed.state.last !== last) refresh();
  }
  managed.watchers.add(refresh);
  return element;
}
