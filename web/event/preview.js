// The draw, before the event starts.

import { h } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { bracket } from "./bracket.js";
import { lawnName, pairing } from "./describe.js";
import { rankedBy } from "./standings.js";

/** @param {EventState} state */
export function preview(state) {
  const { players, matches, qualify } = state;
  const blocks = state.blocks.map(({ name }) => {
    const members = players.filter(({ block }) => block === name);
    const list = h(
      "ol",
      {},
      members.map((player) => h("li", {}, player.name)),
    );
    return h("section", {}, h("h3", {}, say("event-block", { name })), list);
  });
  const games = matches.map((match) =>
    h("li", {}, pairing(match), match.lawn && h("b", {}, ` · ${lawnName(state, match.lawn)}`)),
  );
  const summary = [
    say("day-player-count", { count: players.length }),
    say("day-match-count", { count: matches.length }),
    qualify > 0 && say("day-then-knockout", { count: qualify * blocks.length }),
  ];
  return [
    h("p", {}, h("strong", {}, summary.filter(Boolean).join(" · "))),
    ...(blocks.length ? [h("div", { class: "tiles" }, blocks), h("p", {}, rankedBy(state))] : []),
    ...bracket(state),
    h("details", {}, h("summary", {}, say("event-order-of-play")), h("ol", {}, games)),
  ];
}
