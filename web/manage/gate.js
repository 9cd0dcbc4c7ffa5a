// The way into any of the manager's pages.

import { call, isWrongKey } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { adoptKey, MANAGER } from "../lib/keys.js";
import { emptyState } from "../lib/page.js";
import { say } from "../lib/words.js";

const RETRY = 2000;

/**
 * Waits for the server, and checks the manager's key.
 * @param {HTMLElement} main Says why, if the manager cannot go on.
 * @param {AbortSignal} signal
 * @returns The fields of `/api/server` and `/api/manager`, with `notices` to show; or null.
 */
export async function admitManager(main, signal) {
  const key = adoptKey(MANAGER);
  while (!signal.aborted) {
    const replies = await Promise.all([call("/api/manager", { key }), call("/api/server")]);
    if (isWrongKey(replies[0])) {
      const heading = say(key ? "page-wrong-manager-key" : "page-no-manager-key");
      const board = h("a", { class: "button", href: "/" }, say("page-all-games"));
      fill(main, emptyState(heading, say("page-no-manager-key-why"), board));
      break;
    }
    if (replies.every(({ ok }) => ok)) {
      /** @type {{ file: string, previous_address?: string, lan: boolean, address: string, games: { game: string, title: Translated }[] }} */
      const server = { ...replies[0].body, ...replies[1].body };
      const { lan, address, previous_address: before } = server;
      const texts = [
        before && say("page-address-changed", { before, now: address }),
        !lan && say("page-no-lan"),
      ];
      const notices = texts.filter(Boolean).map((text) => h("p", { class: "notice" }, text));
      return { ...server, notices };
    }
    fill(main, emptyState(say("page-connecting"), say("page-no-answer")));
    await new Promise((resume) => setTimeout(resume, RETRY));
  }
  return null;
}
