// Which network phones use, and whether one has got through.

import { call, complaint } from "../lib/api.js";
import { ask } from "../lib/dialog.js";
import { button, fill, h, setText } from "../lib/dom.js";
import { keyOf, MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";

/**
 * @param {Network} network
 * @param {boolean} lan Whether links are ones that a phone can follow.
 */
function standing({ is_open, is_given, is_reached, adapters }, lan) {
  const inUse = adapters.find((adapter) => adapter.is_in_use);
  if (!is_open) return "page-phones-shut-out";
  if (!is_given && !adapters.length) return "page-phones-no-network";
  if (!is_given && !inUse) return lan ? "page-phones-network-gone" : "page-phones-choose";
  return (inUse ? inUse.is_reached : is_reached) ? "page-phones-through" : "page-phones-none-yet";
}

/** @param {AboutServer} server */
export function phonesPanel({ lan, address }) {
  const status = h("p", { role: "status" });
  const list = h("ul", { class: "choices" });
  const failure = h("p", { class: "notice", role: "alert" });
  const sleep = h("p", { class: "notice" });
  let shown = "";

  /** @param {AdapterState} adapter */
  async function choose({ name, address }) {
    const verb = say("page-use-network");
    if (lan && !(await ask(verb, say("page-use-network-means", { name }), verb))) return;
    const reply = await call("/api/manager/address", { key: keyOf(MANAGER), body: { address } });
    // Every link on the page starts with the address.
    if (reply.ok) location.reload();
    else fill(failure, complaint(reply));
  }

  /** @param {AdapterState} adapter */
  function row(adapter) {
    const notes = [
      adapter.address,
      adapter.is_virtual && say("page-network-virtual"),
      adapter.is_reached && say("page-network-reached"),
    ];
    const note = h("small", {}, notes.filter(Boolean).join(" · "));
    const choice = adapter.is_in_use
      ? h("strong", {}, say("page-network-in-use"))
      : button(say("page-use-network"), () => choose(adapter));
    return h("li", {}, h("span", {}, adapter.name, note), choice);
  }

  /** @param {AboutFile} about */
  function show({ network, may_sleep }) {
    setText(status, say(standing(network, lan), { address }));
    setText(sleep, may_sleep ? say("page-may-sleep") : "");
    const adapters = network.is_given ? [] : network.adapters;
    // Drawing the same rows again would take the focus from one.
    if (shown !== JSON.stringify(adapters)) fill(list, adapters.map(row));
    shown = JSON.stringify(adapters);
  }

  return { elements: [status, list, failure, sleep], show };
}
