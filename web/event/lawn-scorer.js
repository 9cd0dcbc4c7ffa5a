// One game at a lawn, and the way on from it. Only a tap leaves the game.

import { button, enable, h, setText } from "../lib/dom.js";
import { MANAGER } from "../lib/keys.js";
import { say } from "../lib/words.js";
import { queueOf } from "../queue/taps.js";
import { createScorer } from "../scorer/scorer.js";
import { lawnName, stageName, venueOf } from "./describe.js";

/** In milliseconds: what has just appeared under a thumb ignores the second half of a double tap. */
const SETTLE = 700;

/**
 * Why a game that is not over is no longer the one on this lawn.
 * @param {GameState} state
 * @param {LawnState} lawn
 */
function whyGone(state, lawn) {
  const [venue, now] = [venueOf(state), state.event?.lawn];
  if (state.closed) return null;
  if (now && now !== lawn.lawn) return { text: say("day-moved", { venue, lawn: now }), stop: true };
  if (state.status !== "in_progress") return null;
  const begun = state.id === lawn.previous?.id;
  return { text: say(begun ? "day-reopened" : "day-sent-back", { venue }), stop: !begun };
}

/**
 * @param {GameState} state
 * @param {object} options
 * @param {() => LawnState} options.lawn The newest.
 * @param {string} options.keyName
 * @param {Node[]} options.links More for the menu.
 * @param {() => void} options.goOn
 * @param {AbortSignal} options.signal
 */
export function lawnScorer(state, { lawn, keyName, links, goOn, signal }) {
  const note = h("p", { class: "notice", role: "status" });
  const onward = button("", goOn, "primary onward");
  const footer = h("div", { class: "stack way-on", hidden: true }, note, onward);
  const title = [lawnName(state, lawn().lawn), state.event && stageName(state.event), lawn().name];
  let timer = 0;

  /** @param {View} view */
  function onShow({ state, waiting }) {
    const { game, stage, champion } = lawn();
    const left = !game || queueOf(game) !== queueOf(state);
    const gone = left && !waiting.length ? whyGone(state, lawn()) : null;
    const over = champion ? say("event-champion", { name: champion }) : say("day-finished");
    const idle = stage === "finished" ? over : say("day-idle", { venue: venueOf(state) });
    footer.hidden = !left;
    setText(note, left ? [gone?.text, !game && idle].filter(Boolean).join(" ") : "");
    scorer.element.querySelector(".pad")?.toggleAttribute("inert", Boolean(gone?.stop));

    const label = left && game ? say("day-next-match", { names: game.names.join(" – ") }) : "";
    onward.hidden = !label;
    if (label === onward.textContent) return;
    setText(onward, label);
    enable(onward, false);
    clearTimeout(timer);
    timer = setTimeout(enable, SETTLE, onward, true);
  }

  const scorer = createScorer(state, {
    keys: [keyName, MANAGER],
    title: title.filter(Boolean).join(" · "),
    signal,
    footer,
    links,
    onShow,
  });

  return {
    ...scorer,
    id: state.id,
    /** For when it has taken the place of something else. */
    settle() {
      scorer.element.classList.add("settling");
      setTimeout(() => scorer.element.classList.remove("settling"), SETTLE);
      const heading = scorer.element.querySelector("h1");
      heading?.setAttribute("tabindex", "-1");
      heading?.focus();
    },
  };
}
