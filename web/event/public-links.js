// The way from each of an event's public pages to the others.

import { h } from "../lib/dom.js";
import { idInPath } from "../lib/page.js";
import { say } from "../lib/words.js";

const PAGES = [
  ["/player", "day-my-games"],
  ["", "event-standings"],
  ["/draw", "event-draw"],
  ["/tables", "day-cross-tables"],
];

/** @param {string} here What this page's path has after the event's number. */
export function publicLinks(here) {
  const links = PAGES.filter(([path]) => path !== here).map(([path, label]) => {
    const classes = path === "/player" ? "button primary" : "button";
    return h("a", { class: classes, href: `/events/${idInPath()}${path}` }, say(label));
  });
  return h("nav", { class: "row public-links" }, links);
}
