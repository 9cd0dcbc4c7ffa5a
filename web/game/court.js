// A plan of the court, north at the top, with the next hoop and the way to run it.

import { svg } from "../lib/dom.js";
import { say } from "../lib/words.js";

const [WIDTH, LENGTH] = [28, 35];

/**
 * @param {Guide} guide
 * @param {number | null | undefined} next
 */
export function courtPlan({ hoops = [] }, next) {
  const target = hoops.find(({ number }) => number === next);
  const label = target
    ? say(target.northward ? "page-court-north" : "page-court-south", { hoop: target.number })
    : say("page-court");
  const arches = hoops
    .filter(({ northward }) => northward)
    .map(({ x, y }) =>
      svg("path", { class: "hoop", d: `M${x - 1.2} ${LENGTH - y + 1.2}v-2.4h2.4v2.4` }),
    );
  return svg(
    "svg",
    {
      class: "court",
      viewBox: `-1 -1 ${WIDTH + 2} ${LENGTH + 2}`,
      role: "img",
      "aria-label": label,
    },
    svg("rect", { class: "lawn", x: -1, y: -1, width: WIDTH + 2, height: LENGTH + 2, rx: 1.5 }),
    svg("rect", { class: "boundary", width: WIDTH, height: LENGTH }),
    svg("path", { class: "boundary", d: `M${WIDTH - 3} ${LENGTH}a3 3 0 0 1 3-3` }),
    svg("circle", { class: "peg", cx: WIDTH / 2, cy: LENGTH / 2, r: 0.6 }),
    arches,
    target &&
      svg(
        "g",
        { class: "target", transform: `translate(${target.x} ${LENGTH - target.y})` },
        svg("path", {
          d: "M-2.6-4.5 0-7.4l2.6 2.9Z",
          transform: `scale(${target.northward ? 1 : -1})`,
        }),
        svg("circle", { r: 4 }),
        svg("text", { y: 1.7 }, target.number),
      ),
  );
}
