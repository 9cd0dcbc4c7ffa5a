// One player's side of a secret game. It opens no stream: its page has the one, and passes states on.

import { gameCard } from "../game/card.js";
import { spoken } from "../game/describe.js";
import { moveIcon, roundReport } from "../game/round.js";
import { complaint, pause } from "../lib/api.js";
import { button, enable, fill, h, setText } from "../lib/dom.js";
import { read } from "../lib/keys.js";
import { holdOff } from "../lib/thumbs.js";
import { capitalised, language, say, translated } from "../lib/words.js";
import { queueOf } from "../queue/book.js";
import { isStaleKey, throwSender } from "./sender.js";

const RETRY = 1500;

/** @param {GameState} state */
export const isInPlay = (state) => state.status === "in_progress" && !state.closed;

/**
 * How far a game has got. A reply and the stream can overtake each other.
 * @param {GameState} state
 */
const progress = ({ actions, thrown = [false, false] }) =>
  2 * actions + thrown.filter(Boolean).length;

/**
 * @param {GameState} state
 * @param {Side} side
 * @param {string} keyName
 * @param {AbortSignal} signal
 */
export function createThrower(state, side, keyName, signal) {
  const [card, report] = [h("div"), h("div")];
  const keys = h("div", {
    class: "own-throws",
    role: "group",
    "aria-label": say("page-your-throw"),
  });
  const status = h("p", { class: "turn", role: "status", tabindex: -1 });
  const warning = h("p", { class: "notice", role: "alert" });
  const verdict = h("p", { class: "verdict" });
  const speech = h("p", { class: "unseen", role: "status" });
  const element = h(
    "section",
    { class: "thrower" },
    card,
    verdict,
    keys,
    status,
    warning,
    report,
    speech,
  );
  /** @type {Guide} */
  let guide = {};
  let [isCutOff, mayGoBack, trouble] = [false, false, ""];

  const sender = throwSender(state, keyName, {
    signal,
    answered(reply, isSettled) {
      isCutOff = !isSettled;
      trouble = reply.ok ? "" : troubleOf(reply);
      if (reply.ok && progress(reply.body) > progress(state)) take(reply.body);
      show();
    },
  });

  /** @param {import("../lib/api.js").Reply} reply */
  function troubleOf(reply) {
    if (isStaleKey(reply)) return say("page-stale-throw-key");
    if (reply.status === 404 || reply.status === 409) return say("page-throw-too-late");
    return reply.status === 0 ? "" : complaint(reply);
  }

  const hasThrown = () => Boolean(state.thrown?.[side - 1]);
  const canThrow = () => isInPlay(state) && !hasThrown() && !sender.isHolding();

  /** @param {Move} move */
  function choose({ name }) {
    if (!canThrow() || !state.round) return;
    trouble = "";
    sender.send(state.round, name);
    // The opponent may be at the same desk, so nothing on the screen shows which key it was.
    status.focus({ preventScroll: true });
    show();
  }

  function turn() {
    if (!isInPlay(state)) return state.closed && !state.verdict ? translated(state.closed) : "";
    if (hasThrown()) return say("page-throw-saved", { name: state.names[2 - side] });
    if (sender.isHolding()) return say(isCutOff ? "page-throw-held" : "page-throw-sending");
    return say("page-choose-throw");
  }

  function show() {
    const caption = say("page-you-are", { side, name: state.names[side - 1] });
    fill(card, gameCard(state, { caption }));
    setText(verdict, state.verdict ? translated(state.verdict) : "");
    keys.hidden = !isInPlay(state);
    for (const key of keys.querySelectorAll("button")) enable(key, canThrow());
    setText(status, turn());
    setText(warning, trouble);
    const last = !state.result && state.last_round;
    fill(report, last && roundReport(last, state.names, guide));
    setText(speech, [report.textContent, spoken(state)].filter(Boolean).join(". "));
  }

  /** @param {GameState} fresh */
  function take(fresh) {
    // A second tap that was meant for the last round must not become a throw in this one.
    if (fresh.actions !== state.actions) holdOff();
    state = fresh;
  }

  async function layOut() {
    /** @type {import("../lib/api.js").Reply<Guide>} */
    const reply = await read(`/api/games/${state.id}/guide?lang=${language}`);
    if (signal.aborted) return;
    if (!reply.ok) return void pause(RETRY).then(layOut);
    guide = reply.body;
    const own = (guide.moves ?? []).map((move) =>
      button([moveIcon(move), h("span", {}, capitalised(move.label))], () => choose(move)),
    );
    fill(keys, own);
    holdOff();
    show();
  }
  layOut();
  show();

  return {
    element,
    state: () => state,
    /** After a lost connection the server may have come back with less than it had. */
    reconnected: () => (mayGoBack = true),
    /** @param {GameState} fresh From the page's stream. Another game's is ignored. */
    update(fresh) {
      if (queueOf(fresh) !== queueOf(state) || fresh === state) return;
      if (progress(fresh) < progress(state) && !mayGoBack) return;
      mayGoBack = false;
      take(fresh);
      show();
    },
  };
}
