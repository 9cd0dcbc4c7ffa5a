// All that the manager can do to one match.

import { matchScore, scoreOf } from "../game/describe.js";
import { h, setText } from "../lib/dom.js";
import { field, select } from "../lib/form.js";
import { read } from "../lib/keys.js";
import { say } from "../lib/words.js";
import { quietWarning, scoreFields } from "../manage/typed-result.js";
import { actionDialog } from "./act.js";
import { isOpen, lawnName, matchOf, pairing, progress, sideNames, stageName } from "./describe.js";

/** @typedef {ReturnType<typeof actionDialog>} Dialog */
/** @typedef {(action: EventAction) => Promise<EventAction>} Guard */

/**
 * @param {string} title
 * @param {...(import("../lib/dom.js").Child | import("../lib/dom.js").Child[])} content
 */
const fold = (title, ...content) =>
  h("details", {}, h("summary", {}, title), h("div", { class: "stack" }, ...content));

/**
 * Makes an action say how the match stood when the dialog opened, so that the server can tell if it
 * would overwrite later taps.
 * @param {ManagedEvent} managed
 * @param {Match} match
 * @returns {Guard}
 */
function guardOf({ games }, { id, game, names }) {
  async function fetched() {
    /** @type {import("../lib/api.js").Reply<GameState> | undefined} */
    const reply = game ? await read(`/api/games/${game}`) : undefined;
    return reply?.ok ? reply.body : { actions: 0 };
  }
  const known = games.get(game) ?? fetched();
  return async (action) => {
    const { actions } = await known;
    return { ...action, match: id, seen: { names, actions } };
  };
}

/**
 * How the match stands, for as long as the dialog is open.
 * @param {Dialog} dialog
 * @param {ManagedEvent} managed
 * @param {Match} opened
 */
function liveFacts(dialog, managed, opened) {
  const [facts, score] = [h("p"), h("strong")];
  function show() {
    const match = matchOf(managed.state, opened.id) ?? opened;
    const parts = [say("day-match", { id: match.id }), stageName(match)];
    setText(facts, [...parts, progress(managed.state, match)].join(" · "));
    const game = managed.games.get(match.game);
    const soFar = isOpen(match) && (game ? matchScore(game) : scoreOf(match));
    setText(score, soFar ? say("day-so-far", { score: soFar }) : "");
  }
  show();
  managed.watchers.add(show);
  dialog.onClose(() => managed.watchers.delete(show));
  return h("div", { role: "status" }, facts, score);
}

/**
 * @param {Dialog} dialog
 * @param {Match} match
 * @param {Guard} guard
 */
function resultForm(dialog, match, guard) {
  const typed = match.as_typed ?? { score: isOpen(match) ? null : match.score, winner: null };
  const { fields, read } = scoreFields(sideNames(match), typed);
  return dialog.form(fields, say(isOpen(match) ? "day-save-result" : "day-correct-result"), () => {
    const { score, winner } = read();
    return guard({ type: "result", score, winner, by_score: !winner });
  });
}

/**
 * @param {Dialog} dialog
 * @param {Match} match
 * @param {Guard} guard
 */
function absences(dialog, match, guard) {
  const walkovers = sideNames(match).map((name, side) =>
    dialog.button(
      say("day-walkover", { name }),
      guard({ type: "result", score: "w/o", winner: side + 1 }),
    ),
  );
  const neither = dialog.button(say("day-neither"), guard({ type: "void" }));
  return fold(say("day-absent"), walkovers, neither);
}

/**
 * @param {Dialog} dialog
 * @param {EventState} state
 * @param {Match} match
 */
function moves(dialog, state, { id }) {
  const others = state.lawns.filter(({ match }) => match !== id);
  const lawn = select(
    others.map(({ lawn, match }) => {
      const there = matchOf(state, match);
      return [lawn, `${lawnName(state, lawn)}: ${there ? pairing(there) : say("day-free")}`];
    }),
  );
  const move = { type: "move", match: id };
  const fields = [field(say("day-move-to", { venue: state.venue }), lawn)];
  return fold(
    say("day-move"),
    others.length > 0 &&
      dialog.form(fields, say("day-move-now"), () => ({ ...move, lawn: Number(lawn.value) }), ""),
    state.queue.includes(id) && dialog.button(say("day-move-next"), { ...move, to: "next" }),
    dialog.button(say("day-move-last"), { ...move, to: "last" }),
  );
}

/**
 * @param {ManagedEvent} managed
 * @param {number} id
 */
export function openMatch(managed, id) {
  const { state } = managed;
  const match = matchOf(state, id);
  if (!match) return;
  const dialog = actionDialog(managed, pairing(match));
  const guard = guardOf(managed, match);
  const scorer = h(
    "a",
    { class: "button", href: `/games/${match.game}/score` },
    say("page-score-here"),
  );
  const choices = match.names.includes(null)
    ? [h("p", {}, say("day-sides-unknown"))]
    : [
        resultForm(dialog, match, guard),
        absences(dialog, match, guard),
        isOpen(match) && moves(dialog, state, match),
      ];
  dialog.show(
    liveFacts(dialog, managed, match),
    match.status === "in_progress" && quietWarning(`/api/games/${match.game}`),
    choices,
    match.can_reopen && dialog.button(say("day-reopen"), { type: "reopen", match: id }),
    match.status === "in_progress" && scorer,
  );
}
