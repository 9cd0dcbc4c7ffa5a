// Hands a game to its scorer.

import { call, complaint } from "../lib/api.js";
import { ask, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { field, textBox } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/** @param {string} picture An SVG document. */
export const qrCode = (picture) =>
  h("img", {
    class: "qr",
    alt: say("page-qr"),
    src: `data:image/svg+xml,${encodeURIComponent(picture)}`,
  });

/**
 * Plain HTTP has no clipboard API, so the link selects itself for copying.
 * @param {string} label
 * @param {string} link
 */
export function linkField(label, link) {
  const box = textBox({ readonly: true, value: link, onfocus: () => box.select() });
  return field(label, box);
}

/**
 * @param {number} id
 * @param {string[]} names
 * @param {boolean} lan Whether phones can connect.
 */
export function openShare(id, names, lan) {
  const content = h("div", { class: "stack" });
  const failure = h("p", { class: "notice", role: "alert" });

  /** @param {object} [body] Given to replace the key. */
  async function show(body) {
    const reply = await call(`/api/games/${id}/key`, { key: keyOf(MANAGER), body });
    fill(failure, !reply.ok && complaint(reply));
    if (!reply.ok) return;
    const { key, link, qr } = reply.body;
    const here = `/games/${id}/score#key=${key}`;
    fill(
      content,
      h("p", { class: !lan && "notice" }, say(lan ? "page-scan" : "page-no-lan")),
      lan && qrCode(qr),
      linkField(say("page-scorer-link"), link),
      h("a", { class: "button primary", href: here }, say("page-score-here")),
    );
  }

  async function replace() {
    const title = say("page-replace-key");
    if (await ask(title, say("page-replace-key-means"), say("page-confirm"))) await show({});
  }

  const close = button(say("page-close"), () => dialog.close());
  const row = h("div", { class: "row" }, button(say("page-replace-key"), replace), close);
  const dialog = openDialog(names.join(" – "), content, failure, row);
  show();
}
