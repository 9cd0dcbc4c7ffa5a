// The scorer for one game. It opens no stream: its page has the one, and passes states on.

import { describe, isCroquet, matchScore, scoreText, spoken, terms } from "../game/describe.js";
import { ask } from "../lib/dialog.js";
import { button, enable, fill, h, setText } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { hasStake } from "../queue/book.js";
import { haltOf, setbackOf } from "../queue/sender.js";
import { Session } from "../queue/session.js";
import { isAtRisk } from "../queue/shelf.js";
import { byStrokes } from "./choices.js";
import { croquetPad } from "./croquet-pad.js";
import { handPad } from "./hand-pad.js";
import { heldTaps } from "./held.js";
import { nextGame, openMenu } from "./menu.js";

/**
 * What the badge says, and its tone. "All saved" needs the server's word since the last connection.
 * @param {Session} session
 * @param {View} view
 * @param {boolean | undefined} connected
 */
function delivery(session, { waiting, exact, position }, connected) {
  const [halt, setback] = [haltOf(session.queue), setbackOf(session.queue)];
  const tone = halt || setback || connected === false ? "warning" : "busy";
  const count = waiting.length;
  if (count && !exact) return [say("page-unsent-unknown", { count }), tone];
  if (count) return [say("page-unsent", { count, score: scoreText(position.score) }), tone];
  if (connected === false || (setback && !setback.fault)) return [say("page-offline"), tone];
  if (halt?.kind === "key" || halt?.kind === "moved") return [say("page-not-scoring"), tone];
  if (halt || setback) return [say("page-not-saved"), tone];
  if (connected && session.isSaved()) return [say("page-saved"), "good"];
  return [say(connected ? "page-checking" : "page-connecting"), tone];
}

/** @param {Session} session */
async function undo(session) {
  const view = session.view();
  if (view.exact && view.position.status !== "in_progress") {
    const values = { names: view.state.names.join(" – "), score: matchScore(view.state, view) };
    const agrees = await ask(
      say("page-reopen"),
      say("page-reopen-means", values),
      say("page-undo"),
    );
    if (!agrees || session.view().tail !== view.tail) return;
  }
  session.undo();
}

/**
 * Taps that wait on another phone, or at the laptop's last address, are not in the server's score.
 * @param {Session} session
 */
async function takeOver(session) {
  for (;;) {
    const { state } = session.view();
    const title = say("page-still-the-score", { score: matchScore(state) });
    if (!(await ask(title, say("page-take-over-means"), say("page-take-over-do")))) return;
    if ((await session.takeOver(state)) || session.view().state.last === state.last) return;
  }
}

/**
 * @param {GameState} state
 * @param {object} options
 * @param {string[]} options.keys The names of the keys to try.
 * @param {string} options.linkPath The call that gives this page's link.
 * @param {AbortSignal} options.signal Ends the scorer. Its taps are still sent.
 * @param {string} [options.title] In place of the game's name.
 * @param {HTMLElement} [options.footer] Shown above Undo, such as a way on to another match.
 * @param {Node[]} [options.links] More for the menu.
 * @param {(view: View) => void} [options.onShow]
 */
export function createScorer(state, { keys, linkPath, signal, title, footer, links = [], onShow }) {
  const session = new Session(state, keys, show, signal);
  const pad = (isCroquet(state) ? croquetPad : handPad)((action) => session.tap(action));
  const badge = h("span", { class: "badge" });
  const warning = h("p", { class: "notice", role: "alert" });
  const speech = h("p", { class: "unseen", role: "status" });
  const next = button(say("page-next-game"), () => nextGame(session), "primary");
  const undoKey = button("", () => undo(session), "undo");
  const takeOverKey = button(say("page-take-over"), () => takeOver(session));
  /** @type {boolean | undefined} */
  let connected;

  const element = h(
    "main",
    { class: "scorer" },
    h(
      "header",
      {},
      h("div", {}, h("h1", {}, title ?? translated(state.title)), h("p", {}, terms(state)), badge),
      button(say("page-more"), () => openMenu(session, links, linkPath)),
    ),
    warning,
    heldTaps(signal, session.queue),
    pad.element,
    h("footer", {}, next, footer, undoKey, takeOverKey),
    speech,
  );

  /** @param {View} view */
  function warnings({ state, position, isMine, waiting }) {
    const fault = setbackOf(session.queue)?.fault;
    const isElsewhere = !isMine && !state.closed && position.status === "in_progress";
    return [
      state.closed && translated(state.closed),
      fault,
      fault && waiting.length && say("page-will-retry"),
      haltOf(session.queue)?.kind === "key" && !waiting.length && say("page-stale-link"),
      isElsewhere && say(hasStake(session.book()) ? "page-taken-over" : "page-scored-elsewhere"),
      isAtRisk(session.queue) && say("page-no-storage"),
    ];
  }

  function show() {
    if (signal.aborted) return;
    const view = session.view();
    const { state, position, trail, guide, isMine } = view;
    session.tables.cover(state, isCroquet(state) && byStrokes(view));
    pad.show(view);

    const [words, tone] = delivery(session, view, connected);
    setText(badge, words);
    badge.dataset.tone = tone;
    setText(warning, warnings(view).filter(Boolean).join(" "));
    setText(speech, [spoken(state, view), tone === "warning" && words].filter(Boolean).join(". "));

    const last = trail[trail.length - 1]?.action;
    const what = last && h("span", {}, describe(last, state, guide));
    fill(undoKey, h("b", {}, say("page-undo")), " ", what);
    enable(undoKey, Boolean(last) && !state.closed);
    takeOverKey.hidden = isMine || Boolean(state.closed);
    takeOverKey.classList.toggle("primary", position.status === "in_progress");
    undoKey.hidden = !takeOverKey.hidden;
    const between = view.exact && position.game_over && position.status === "in_progress";
    next.hidden = !between || !isMine || Boolean(state.closed);
    onShow?.(view);
  }

  // Deferred, so that a listener may use what this function returns.
  queueMicrotask(show);

  return {
    element,
    /** Names the game, as `queueOf` does. */
    queue: session.queue,
    show,
    /** @param {GameState} fresh From the page's stream. Another game's is ignored. */
    update: (fresh) => session.update(fresh),
    /** @param {boolean | undefined} up Whether the page's stream is connected, once that is known. */
    connection(up) {
      connected = up;
      show();
    },
  };
}
