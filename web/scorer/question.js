// Says why a book has halted. Where there are versions of the game, it shows each whole, and asks which
// stands.

import { describe, headline, remarks, scoreOf, scoreText, shownScore } from "../game/describe.js";
import { ask } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { say, translated } from "../lib/words.js";
import { choose, tailOf } from "../queue/book.js";
import { doubt } from "../queue/sender.js";
import { edit, replace } from "../queue/shelf.js";
import { tablesOf } from "../queue/tables.js";

/**
 * @param {string} title
 * @param {string} score
 * @param {import("../lib/dom.js").Child} grounds
 * @param {HTMLElement | false} choice
 */
const column = (title, score, grounds, choice) =>
  h(
    "section",
    { class: "version" },
    h("h3", {}, title),
    h("p", { class: "score", "data-long": score.length > 6 }, score || "–"),
    grounds,
    choice,
  );

/**
 * Every action of a version, in a list that starts where it parts from the other.
 * @param {Action[]} actions
 * @param {number} shared How many of them the other has too.
 * @param {GameState} state
 */
function actionList(actions, shared, state) {
  const guide = tablesOf(state).guide();
  const items = actions.map((action, at) => {
    const text = action.type === "point" ? state.names[action.side - 1] : undefined;
    return h("li", { class: at >= shared && "parted" }, text ?? describe(action, state, guide));
  });
  const list = h("ol", { tabindex: 0 }, items);
  requestAnimationFrame(() => (list.scrollTop = items[Math.max(0, shared - 1)]?.offsetTop ?? 0));
  return list;
}

/** @param {Halt} halt */
function reason({ kind, messages, state }) {
  if (kind === "rules" && messages) return translated(messages);
  const place = { venue: state?.venue ?? "lawn", lawn: state?.event?.lawn ?? 0 };
  const advice = say(`page-refused-${kind}-why`, place);
  return kind === "closed" && state?.closed ? `${translated(state.closed)} ${advice}` : advice;
}

/** @param {number} count */
const agreesToLose = (count) =>
  ask(say("page-discard"), say("page-discard-means", { count }), say("page-confirm"));

/**
 * @param {Book} book
 * @param {Halt} halt
 * @param {Versions} versions
 */
function choices({ queue }, { kind, tail }, { history, server, phone, both }) {
  const { state } = history;
  const shared = server.actions.length - phone.undos;
  /** @param {Version} version */
  async function keep(version) {
    await edit(queue, (book) => tailOf(book) === tail && choose(book, history, version));
    doubt(queue);
  }
  async function keepServers() {
    // Another scorer's hoops take the place of this phone's. Here nothing would.
    const losesTaps = kind !== "conflict" && phone.steps.length > 0;
    if (!losesTaps || (await agreesToLose(phone.steps.length))) keep(server);
  }

  // A choice that would undo another scorer's hoops is not put forward.
  const isSafe = kind !== "conflict" && !phone.undos;
  const label = kind === "rules" ? "page-skip" : isSafe ? "page-send-again" : "page-keep-mine";
  const mine = column(
    say("page-this-phone"),
    scoreOf(phone),
    actionList(phone.actions, shared, state),
    kind !== "closed" &&
      button(say(label), () => keep(phone), isSafe || kind === "rules" ? "primary" : ""),
  );
  const theirs = column(
    say("page-the-server"),
    state.result ? scoreText(shownScore(state) ?? []) : scoreOf(server),
    state.result
      ? h("p", {}, [...remarks(state), headline(state)].join(". "))
      : actionList(server.actions, shared, state),
    button(say("page-keep-theirs"), keepServers),
  );
  const guide = tablesOf(state).guide();
  const refused = phone.left_out.map((action) => describe(action, state, guide));
  return [
    refused.length > 0 && h("p", {}, say("page-left-out", { taps: refused.join(", ") })),
    h("div", { class: "versions" }, mine, theirs),
    both &&
      kind !== "closed" &&
      button(say("page-keep-both", { score: scoreOf(both) }), () => keep(both)),
  ];
}

/**
 * The taps can go nowhere for now. They go by themselves once they can.
 * @param {Book} book
 */
function stranded({ queue, shown, taps, saved }) {
  async function discard() {
    if (await agreesToLose(taps.length || saved.length)) replace(queue, () => undefined);
  }
  const count = taps.length > 0 && h("p", {}, say("page-held", { count: taps.length }));
  const mine = column(say("page-this-phone"), scoreOf({ score: shown }), count, false);
  return [h("div", { class: "versions" }, mine), button(say("page-discard"), discard)];
}

/**
 * @param {Book} book
 * @param {Halt} halt
 * @param {() => void} close
 */
export const question = (book, halt, close) =>
  h(
    "div",
    { class: "stack" },
    h("p", {}, h("strong", { class: "names" }, book.game.names.join(" – "))),
    h("p", {}, reason(halt)),
    halt.versions ? choices(book, halt, halt.versions) : stranded(book),
    button(say("page-later"), close),
  );
