// Hands a page to another device.

import { call, complaint, isWrongKey } from "../lib/api.js";
import { ask, openDialog } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { field, textBox } from "../lib/form.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/** @param {string | null} picture An SVG document. */
export const qrCode = (picture) =>
  picture !== null &&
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
 * Shows this page's own link. The address bar has no key in it.
 * @param {string} path The call that gives the link.
 * @param {string[]} keys The names of the keys to try.
 */
export async function passOn(path, keys) {
  const content = h("div", { class: "stack" });
  const close = button(say("page-close"), () => dialog.close());
  const dialog = openDialog(say("page-pass-on"), content, h("div", { class: "row" }, close));
  for (const key of keys.map(keyOf).filter(Boolean)) {
    /** @type {import("../lib/api.js").Reply<KeyCard>} */
    const reply = await call(path, { key });
    if (reply.ok) {
      const { qr, link } = reply.body;
      fill(
        content,
        h("p", {}, say("page-pass-on-how")),
        qrCode(qr),
        linkField(say("page-link"), link),
      );
    } else {
      fill(content, h("p", { class: "notice", role: "alert" }, complaint(reply)));
    }
    if (!isWrongKey(reply)) break;
  }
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
    /** @type {import("../lib/api.js").Reply<KeyCard>} */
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
