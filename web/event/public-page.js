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
 * @param {object} [above] What stands above that, and follows the games too.
 * @param {HTMLElement} above.element
 * @param {(state: EventState, games: Map<number | null, GameState>) => void} above.show
 * @param {() => void} above.reconnected
 * @returns {{ main: HTMLElement, refresh: () => Promise<void> }}
 */
export function publicPage(root, signal, title, content, above) {
  const badge = connectionBadge();
  const [stale, body] = [h("p", { class: "notice", role: "alert" }), h("div", { class: "stack" })];
  const main = h("main", { class: "public" }, above?.element, stale, body);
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

  /**
   * @param {EventState} state
   * @param {Map<number | null, GameState>} games
   */
  function show(state, games) {
    above?.show(state, games);
    if (state === latest) return;
    if (state.name !== latest?.name) fill(root, banner(state.name, badge.element), main);
    latest = state;
    refresh();
  }

  /** @param {boolean} isUp */
  function connection(isUp) {
    badge.show(isUp);
    if (isUp) above?.reconnected();
  }

  fill(root, banner(title, badge.element), main);
  followEvent({ show, missing: (reason) => fill(body, reason), connection, signal });
  return { main, refresh };
}
