// Who sees a single game or an event.

import { call, complaint } from "../lib/api.js";
import { h, setText } from "../lib/dom.js";
import { field, select } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/**
 * @param {string} api The game's or the event's.
 * @param {Listing[]} listings Those to choose from.
 */
export function listingField(api, listings) {
  const choice = select(listings.map((listing) => [listing, say(`page-listing-${listing}`)]));
  const note = h("small", { role: "status" });
  let [saved, asked] = ["usual", 0];

  /** @param {object} [body] Given to change it. */
  async function exchange(body) {
    const own = ++asked;
    /** @type {import("../lib/api.js").Reply<Listed>} */
    const reply = await call(`${api}/listing`, { key: keyOf(MANAGER), body });
    if (own !== asked) return;
    if (reply.ok) saved = reply.body.listing;
    choice.value = saved;
    const now = reply.ok && say(reply.body.is_private ? "page-is-private" : "page-is-public");
    setText(note, now || complaint(reply));
  }
  choice.addEventListener("change", () => exchange({ listing: choice.value }));
  exchange();
  return h("div", {}, field(say("page-listing"), choice), note);
}
