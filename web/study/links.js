// The way to the pages for learning, playing and judging.

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";

export function studyLinks() {
  const links = [
    ["/learn", say("study-learn")],
    ["/play", say("study-play")],
    ["/judge", say("study-judge")],
  ].map(([href, name]) =>
    h("a", { href, "aria-current": href === location.pathname && "page" }, name),
  );
  return h("nav", { class: "doors", "aria-label": say("study-pages") }, links);
}
