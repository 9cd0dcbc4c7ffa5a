import { lawnName, venueOf } from "../event/describe.js";
import { noEvent } from "../event/follow.js";
import { call, complaint } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { banner, emptyState, idInPath, startPage } from "../lib/page.js";
import { say } from "../lib/words.js";
import { admitManager } from "../manage/gate.js";
import { qrCode } from "../manage/share.js";

/**
 * @param {EventState} state
 * @param {{ lawn: number, key: string, link: string, qr: string }} code
 */
function codeCard(state, { lawn, key, link, qr }) {
  const name = lawnName(state, lawn);
  const path = `/events/${state.id}/lawns/${lawn}`;
  const outcome = h("p", { class: "notice unprinted", role: "alert" });

  async function replace() {
    const title = `${name}: ${say("day-replace-code")}`;
    if (!(await ask(title, say("page-replace-key-means"), say("page-confirm")))) return;
    const reply = await call(`/api${path}/key`, { key: keyOf(MANAGER), body: {} });
    if (!reply.ok) return fill(outcome, complaint(reply));
    const fresh = codeCard(state, reply.body);
    card.replaceWith(fresh);
    fresh.querySelector("button")?.focus();
    fresh.querySelector(".notice")?.append(say("day-code-replaced"));
  }

  /** @type {HTMLElement} */
  const card = h(
    "section",
    { class: "code", "aria-label": name },
    h("p", {}, state.name),
    h("h2", {}, name),
    qrCode(qr),
    h("p", {}, say("day-scan", { venue: venueOf(state) })),
    h("code", {}, link),
    outcome,
    h(
      "div",
      { class: "row unprinted" },
      h("a", { class: "button", href: `${path}#key=${key}` }, say("page-score-here")),
      button(say("day-replace-code"), replace),
    ),
  );
  return card;
}

startPage(async (root, signal) => {
  const id = idInPath();
  const main = h("main", { class: "codes" });
  fill(root, banner(say("day-manage")), main);
  const server = await admitManager(main, signal);
  if (!server) return;

  const api = `/api/events/${id}`;
  const replies = await Promise.all([
    call(api),
    call(`${api}/keys`, { key: keyOf(MANAGER), patience: 30_000 }),
  ]);
  const failed = replies.find(({ ok }) => !ok);
  if (failed) return fill(main, failed.status === 404 ? noEvent() : emptyState(complaint(failed)));

  const [state, { lawns }] = replies.map(({ body }) => body);
  const venue = venueOf(state);
  const back = h("a", { href: `/events/${id}/manage` }, say("day-manage"));
  const intro = h(
    "div",
    { class: "decision unprinted" },
    h("p", {}, say("day-codes-hint", { venue })),
    button(say("day-print"), () => print(), "primary"),
  );
  const cards = lawns.map((/** @type {Parameters<typeof codeCard>[1]} */ code) =>
    codeCard(state, code),
  );
  fill(main, server.notices, intro, h("div", { class: "tiles" }, cards));
  fill(root, banner(say("day-codes", { venue }), back), main);
});
