import { ownCard } from "../event/own-card.js";
import { prospect, record } from "../event/own-day.js";
import { publicLinks } from "../event/public-links.js";
import { publicPage } from "../event/public-page.js";
import { control } from "../event/redraw.js";
import { mayPass } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { read } from "../lib/keys.js";
import { idInPath, startPage } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { language, say } from "../lib/words.js";

/**
 * @template T
 * @typedef {import("../lib/api.js").Reply<T>} Reply
 */

const api = `/api/events/${idInPath()}`;

startPage((root, signal) => {
  /** @type {string | null} Kept here too, so that another tab's choice does not change this page. */
  let chosen = load("player");
  const { main, refresh } = publicPage(root, signal, say("day-my-games"), ownPage);
  main.classList.add("own");

  /** @param {string | null} name */
  async function choose(name) {
    chosen = name;
    if (name) save("player", name);
    await refresh();
    scrollTo(0, 0);
    main.querySelector("h2")?.focus({ preventScroll: true });
  }

  async function nameList() {
    /** @type {Reply<PlayerNames>} */
    const reply = await read(`${api}/players`);
    if (!reply.ok) return undefined;
    const names = reply.body.names.sort((a, b) => a.localeCompare(b, language));
    const buttons = names.map((name) => control(`name:${name}`, name, () => choose(name)));
    return [
      h("h2", { tabindex: -1 }, say("day-pick-name")),
      h("div", { class: "name-list" }, buttons),
      publicLinks("/player"),
    ];
  }

  /** @param {EventState} state */
  async function ownPage(state) {
    if (!chosen) return nameList();
    const query = new URLSearchParams({ player: chosen, lang: language });
    /** @type {Reply<PlayerState>} */
    const own = await read(`${api}/next?${query}`);
    // The name may be from another event, or the manager may have corrected it.
    if (!own.ok) return own.body.code === "unknown-player" ? nameList() : undefined;
    /** @type {Reply<Cards> | null} */
    const cards = state.handicaps?.cards ? await read(`${api}/cards?${query}`) : null;
    if (cards && mayPass(cards)) return undefined;
    return [
      h("h2", { tabindex: -1 }, own.body.name),
      prospect(state, own.body),
      ...record(own.body),
      cards?.ok &&
        h(
          "section",
          { class: "stack" },
          h("h3", {}, say("day-your-card")),
          ownCard(state, cards.body),
        ),
      publicLinks("/player"),
      control("other", say("day-other-name"), () => choose(null)),
    ];
  }
});
