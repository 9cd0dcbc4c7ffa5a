// The frame of a page for players' phones, which is drawn again whenever the event changes.

import { fill, h } from "../lib/dom.js";
import { banner, connectionBadge } from "../lib/page.js";
import { say } from "../lib/words.js";
import { followEvent } from "./follow.js";
import { redraw } from "./redraw.js";

const RETRY = 2000;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 * @param {string} title
 * @param {(state: EventState) => Promise<import("../lib/dom.js").Child[] | undefined>} content
 *   It gives nothing if a call of its own has failed.
 * @returns {{ main: HTMLElement, refresh: () => Promise<void> }}
 */
export function publicPage(root, signal, title, content) {
  const badge = connectionBadge();
  const [stale, body] = [h("p", { class: "notice", role: "alert" }), h("div", { class: "stack" })];
  const main = h("main", { class: "public" }, stale, body);
  /** @type {EventState | undefined} */
  let latest;
  let [asked, timer] = [0, 0];

  async function refresh() {
    clearTimeout(timer);
    if (!latest || signal.aborted) return;
    const turn = ++asked;
    const children = await content(latest);
    if (turn !== asked) return;
    redraw(stale, !children && say("day-stale"));
    if (children) redraw(body, children);
    else timer = setTimeout(refresh, RETRY);
  }

  /** @param {EventState} state */
  function show(state) {
    if (state === latest) return;
    if (state.name !== latest?.name) fill(root, banner(state.name, badge.element), main);
    latest = state;
    refresh();
  }

  fill(root, banner(title, badge.element), main);
  followEvent({ show, missing: (reason) => fill(body, reason), connection: badge.show, signal });
  return { main, refresh };
}
