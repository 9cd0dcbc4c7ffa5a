// The scorer's rarer actions, kept away from the two large buttons.

import { ballName } from "../game/balls.js";
import { format, isCroquet, SIDES } from "../game/describe.js";
import { holders } from "../game/strokes.js";
import { ask, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, numberBox, pair, select } from "../lib/form.js";
import { languageSwitch } from "../lib/page.js";
import { say, translated } from "../lib/words.js";
import { passOn } from "../manage/share.js";
import { byStrokes, canPlay, chooseStrokes, knowsTurn } from "./choices.js";

/** @typedef {import("../queue/session.js").Session} Session */

/** @param {Session} session */
function askScore(session) {
  const view = session.view();
  const { names, balls } = view.state;
  const boxes = names.map(() => numberBox({ required: true, max: 1000 }));
  const unknown = ["", say(byStrokes(view) ? "page-choose-ball" : "page-ball-unknown")];
  const ball = select([unknown, ...balls.map((own) => [own.ball, ballName(own)])]);
  ball.required = byStrokes(view);
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    dialog.close();
    const [first, second] = boxes.map((box) => box.valueAsNumber);
    session.tap({ type: "join", score: [first, second], ...(ball.value && { ball: ball.value }) });
  }
  const dialog = openDialog(
    say("page-join"),
    h(
      "form",
      { onsubmit },
      pair(...boxes.map((box, index) => field(names[index], box))),
      field(say("page-next-ball"), ball),
      h(
        "div",
        { class: "row" },
        h("button", { class: "primary" }, say("page-join-do")),
        button(say("page-cancel"), () => dialog.close()),
      ),
    ),
  );
}

/**
 * Goes on to the match's next game. Only a scorer of strokes needs to say which ball starts it.
 * @param {Session} session
 */
export function nextGame(session) {
  const view = session.view();
  const { starters } = view.position;
  if (!byStrokes(view) || !starters.length) return session.tap({ type: "next" });
  const balls = view.state.balls.filter(({ ball }) => starters.includes(ball));
  const choices = balls.map((own) =>
    button(ballName(own), () => {
      dialog.close();
      session.tap({ type: "next", ...(own.ball !== starters[0] && { ball: own.ball }) });
    }),
  );
  const cancel = button(say("page-cancel"), () => dialog.close());
  const dialog = openDialog(say("page-starts"), h("div", { class: "stack" }, choices, cancel));
}

/**
 * @param {Session} session
 * @param {Node[]} links More for the end of the menu.
 * @param {string} linkPath The call that gives this page's link.
 */
export function openMenu(session, links, linkPath) {
  const view = session.view();
  const { state, position } = view;
  const stroking = byStrokes(view);
  /** @type {HTMLElement[]} */
  const items = [];
  /**
   * @param {string} label
   * @param {() => unknown} act
   */
  function offer(label, act) {
    const press = () => {
      dialog.close();
      act();
    };
    items.push(button(label, press));
  }
  /**
   * @param {string} label
   * @param {string} consequence
   * @param {Action} action
   */
  function offerCarefully(label, consequence, action) {
    offer(
      label,
      async () => (await ask(label, consequence, say("page-confirm"))) && session.tap(action),
    );
  }

  if (isCroquet(state) && canPlay(view)) {
    for (const side of SIDES) {
      for (const { name, player } of holders(state, side).filter(
        ({ at }) => view.extras[side - 1][at] > 0,
      )) {
        /** @type {Action} */
        const extra = { type: "extra", side, ...(player && { player }) };
        offer(say("page-extra", { name }), () => session.tap(extra));
        if (stroking)
          offer(say("page-extra-o", { name }), () => session.tap({ ...extra, letter: "O" }));
      }
    }
    if (position.can_join && view.trail[view.trail.length - 1]?.action.type !== "extra") {
      offer(say("page-join"), () => askScore(session));
    }
    if (knowsTurn(view)) {
      offer(say(stroking ? "page-by-hoops" : "page-by-strokes"), () => {
        chooseStrokes(view, !stroking);
        session.changed();
      });
    }
  }
  if (canPlay(view) && !position.decider) {
    offerCarefully(say("page-time"), say("page-time-means"), { type: "time" });
  }
  if (view.isMine && !state.closed && position.status === "in_progress") {
    for (const side of SIDES) {
      const label = say("page-concede", { name: state.names[side - 1] });
      const means = say("page-concede-means", { name: state.names[2 - side] });
      offerCarefully(label, means, { type: "concede", side });
    }
  }
  offer(say("page-pass-on"), () => passOn(linkPath, session.keys));
  const watch = h("a", { class: "button", href: `/games/${state.id}` }, say("page-watch"));
  const why = state.allowance && h("p", {}, translated(state.allowance.why));
  const close = button(say("page-close"), () => dialog.close(), "primary");
  const dialog = openDialog(
    format(state),
    h("div", { class: "stack" }, items, why, watch, links),
    h("div", { class: "row" }, languageSwitch(), close),
  );
}
