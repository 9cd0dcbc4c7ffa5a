// The scorer's rarer actions, kept away from the two large buttons.

import { ballName, BALLS } from "../game/balls.js";
import { format, isCroquet, SIDES } from "../game/describe.js";
import { ask, openDialog } from "../lib/dialog.js";
import { button, h } from "../lib/dom.js";
import { field, numberBox, pair, select } from "../lib/form.js";
import { languageSwitch } from "../lib/page.js";
import { say } from "../lib/words.js";
import { byStrokes, canPlay, chooseStrokes, extrasLeft } from "./choices.js";

/** @typedef {import("../queue/session.js").Session} Session */

/** @param {Session} session */
function askScore(session) {
  const view = session.view();
  const { names, settings } = view.state;
  const boxes = names.map(() => numberBox({ required: true }));
  const ball = byStrokes(view) && select(BALLS.map((name) => [name, ballName(name, settings)]));
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    dialog.close();
    const score = boxes.map((box) => box.valueAsNumber);
    session.tap({ type: "join", score, ...(ball && { ball: ball.value }) });
  }
  const dialog = openDialog(
    say("page-join"),
    h(
      "form",
      { onsubmit },
      pair(...boxes.map((box, index) => field(names[index], box))),
      ball && field(say("page-next-ball"), ball),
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
  const { leader } = view.position;
  if (!isCroquet(view.state) || !byStrokes(view) || !leader) return session.tap({ type: "next" });
  const balls = (view.guide.balls ?? []).filter(({ side }) => side !== leader);
  const choices = balls.map(({ ball }, index) =>
    button(ballName(ball, view.state.settings), () => {
      dialog.close();
      session.tap({ type: "next", ...(index > 0 && { ball }) });
    }),
  );
  const cancel = button(say("page-cancel"), () => dialog.close());
  const dialog = openDialog(say("page-starts"), h("div", { class: "stack" }, choices, cancel));
}

/**
 * @param {Session} session
 * @param {Node[]} links More for the end of the menu.
 */
export function openMenu(session, links) {
  const view = session.view();
  const { state, position, trail } = view;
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
    for (const side of SIDES.filter((side) => extrasLeft(view, side) > 0)) {
      const name = state.names[side - 1];
      offer(say("page-extra", { name }), () => session.tap({ type: "extra", side }));
      if (!stroking) continue;
      offer(say("page-extra-o", { name }), () => session.tap({ type: "extra", side, letter: "O" }));
    }
    if (!trail.length || trail[trail.length - 1].action.type === "next") {
      offer(say("page-join"), () => askScore(session));
    }
    if (position.scoring !== "hoops") {
      offer(say(stroking ? "page-by-hoops" : "page-by-strokes"), () => {
        chooseStrokes(view, !stroking);
        session.changed();
      });
    }
  }
  if (canPlay(view)) offerCarefully(say("page-time"), say("page-time-means"), { type: "time" });
  if (!state.closed && position.status === "in_progress") {
    for (const side of SIDES) {
      const label = say("page-concede", { name: state.names[side - 1] });
      const means = say("page-concede-means", { name: state.names[2 - side] });
      offerCarefully(label, means, { type: "concede", side });
    }
  }
  const watch = h("a", { class: "button", href: `/games/${state.id}` }, say("page-watch"));
  const close = button(say("page-close"), () => dialog.close(), "primary");
  const dialog = openDialog(
    format(state),
    h("div", { class: "stack" }, items, watch, links),
    h("div", { class: "row" }, languageSwitch(), close),
  );
}
