// The scorer for one game. It opens no stream: its page has the one, and passes states on.

import { describe, format, isCroquet, scoreText, spoken } from "../game/describe.js";
import { button, enable, fill, h, setText } from "../lib/dom.js";
import { canSave } from "../lib/storage.js";
import { say, translated } from "../lib/words.js";
import { refusalOf, sendNow, setbackOf } from "../queue/sender.js";
import { Session } from "../queue/session.js";
import { announce, tapsAtRisk } from "../queue/taps.js";
import { byStrokes } from "./choices.js";
import { croquetPad } from "./croquet-pad.js";
import { handPad } from "./hand-pad.js";
import { nextGame, openMenu } from "./menu.js";
import { watchRefusals } from "./refusals.js";

/**
 * @param {View} view
 * @param {boolean} connected
 */
function delivery({ waiting, exact, position }, connected) {
  const count = waiting.length;
  if (!count) return say(connected ? "page-saved" : "page-offline");
  if (!exact) return say("page-unsent-unknown", { count });
  return say("page-unsent", { count, score: scoreText(position.score) });
}

/**
 * @param {GameState} state
 * @param {object} options
 * @param {string[]} options.keys The names of the keys to try, as `adoptKey` was given them.
 * @param {AbortSignal} options.signal Ends the scorer. Its taps are still sent.
 * @param {string} [options.title] In place of the game's name and length.
 * @param {HTMLElement} [options.footer] Shown above Undo, such as a way on to another match.
 * @param {Node[]} [options.links] More for the menu.
 * @param {(view: View) => void} [options.onShow]
 */
export function createScorer(state, { keys, signal, title, footer, links = [], onShow }) {
  const session = new Session(state, keys, show, signal);
  const pad = (isCroquet(state) ? croquetPad : handPad)((action) => session.tap(action));
  const badge = h("span", { class: "badge" });
  const warning = h("p", { class: "notice", role: "alert" });
  const speech = h("p", { class: "unseen", role: "status" });
  const next = button(say("page-next-game"), () => nextGame(session), "primary");
  const undo = button("", () => session.undo(), "undo");
  const storing = canSave();
  let connected = true;

  const element = h(
    "main",
    { class: "scorer" },
    h(
      "header",
      {},
      h("div", {}, h("h1", {}, title ?? format(state)), badge),
      button(say("page-more"), () => openMenu(session, links)),
    ),
    warning,
    watchRefusals((fresh, certain) => session.update(fresh, certain), signal),
    pad.element,
    h("footer", {}, next, footer, undo),
    speech,
  );

  function show() {
    const view = session.view();
    const { state, position, trail, waiting, guide } = view;
    const setback = waiting.length ? setbackOf(session.queue) : undefined;
    const stuck = Boolean(setback || refusalOf(session.queue)) || !connected;
    session.wantStrokes(isCroquet(state) && byStrokes(view));
    pad.show(view);

    setText(badge, delivery(view, connected));
    badge.dataset.tone = stuck ? "warning" : waiting.length ? "busy" : "good";
    const warnings = [
      state.closed && translated(state.closed),
      setback?.fault && `${setback.fault} ${say("page-will-retry")}`,
      (!storing || tapsAtRisk()) && say("page-no-storage"),
    ];
    setText(warning, warnings.filter(Boolean).join(" "));
    setText(
      speech,
      [spoken(state, position), stuck && badge.textContent].filter(Boolean).join(". "),
    );

    const last = trail[trail.length - 1]?.action;
    const what = last && h("span", {}, describe(last, state.names, guide));
    fill(undo, h("b", {}, say("page-undo")), " ", what);
    enable(undo, Boolean(last) && !state.closed);
    const between = view.exact && position.game_over && position.status === "in_progress";
    next.hidden = !between || Boolean(state.closed);
    onShow?.(view);
  }

  // Deferred, so that a listener may use what this function returns.
  queueMicrotask(() => {
    session.fetchTables();
    announce();
  });

  return {
    element,
    /** Names the game, as `queueOf` does. */
    queue: session.queue,
    /**
     * @param {GameState} fresh From the page's stream. Another game's is ignored.
     * @param {boolean} [first] Whether it is the first since the stream connected.
     */
    update: (fresh, first) => session.update(fresh, first),
    /** @param {boolean} up Whether the page's stream is connected. */
    connection(up) {
      connected = up;
      if (up) sendNow();
      show();
    },
  };
}
