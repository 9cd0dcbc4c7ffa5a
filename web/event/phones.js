// When each lawn's phone was last heard.

import { call } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { idInPath } from "../lib/page.js";
import { say } from "../lib/words.js";

const REFRESH = 10_000;

/**
 * @param {() => void} changed
 * @param {AbortSignal} signal
 * @returns {(lawn: number) => HTMLElement} A lawn's badge.
 */
export function watchPhones(changed, signal) {
  /** @type {Map<number, number>} */
  const heardAt = new Map();

  async function refresh() {
    if (document.hidden) return;
    const { body } = await call(`/api/events/${idInPath()}/heard`, { key: keyOf(MANAGER) });
    for (const { lawn, seconds } of body.lawns ?? []) {
      if (seconds !== null) heardAt.set(lawn, Date.now() - seconds * 1000);
    }
    changed();
  }
  const timer = setInterval(refresh, REFRESH);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", refresh, { signal });
  refresh();

  return (lawn) => {
    const when = heardAt.get(lawn);
    if (when === undefined) return h("span", { class: "badge" }, say("day-never-heard"));
    const minutes = Math.floor((Date.now() - when) / 60_000);
    const tone = minutes ? "warning" : "good";
    return h("span", { class: "badge", "data-tone": tone }, say("day-heard", { minutes }));
  };
}
