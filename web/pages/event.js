import { bracket, winners } from "../event/bracket.js";
import { matchOf, pairing } from "../event/describe.js";
import { followEvent } from "../event/follow.js";
import { lawnCard } from "../event/lawn-card.js";
import { pager } from "../event/pager.js";
import { playersCode } from "../event/players-code.js";
import { publicLinks } from "../event/public-links.js";
import { redraw } from "../event/redraw.js";
import { stagesToShow, standings } from "../event/standings.js";
import { button, fill, h, setText } from "../lib/dom.js";
import { banner, connectionBadge, startPage } from "../lib/page.js";
import { say, translated } from "../lib/words.js";

const TURN = 12_000;

startPage((root, signal) => {
  const badge = connectionBadge();
  const [lawns, tree, tables] = ["games", "tree", "tables"].map((name) =>
    h("div", { class: `sheet ${name}` }),
  );
  const pagers = [pager("now", lawns), pager("so-far", tree, tables)];
  const top = h("div", { class: "headline", role: "status" });
  const [foot, code] = [h("div"), playersCode(signal)];
  const main = h(
    "main",
    { class: "clubhouse" },
    publicLinks(""),
    top,
    pagers.map(({ element }) => element),
    h("footer", {}, foot, code),
  );
  let paused = false;
  const pause = button(say("day-pause"), () => {
    paused = !paused;
    setText(pause, say(paused ? "day-resume" : "day-pause"));
  });
  /** @type {EventState | undefined} */
  let drawn;

  function layOut(step = 0) {
    pause.hidden = !pagers.map((each) => each.layOut(step)).includes(true);
  }

  /**
   * @param {EventState} state
   * @param {Map<number | null, GameState>} games
   */
  function show(state, games) {
    const busy = state.lawns.filter(({ match }) => match);
    redraw(
      lawns,
      busy.map((lawn) => lawnCard(state, lawn, games)),
    );
    pagers[0].element.hidden = !busy.length;
    if (state.name !== drawn?.name) fill(root, banner(state.name, badge.element, pause), main);
    if (state !== drawn) {
      const next = state.coming
        .flatMap((id) => matchOf(state, id) ?? [])
        .map((match) => h("li", {}, pairing(match)));
      const stages = stagesToShow(state);
      const ranked = stages.filter((stage) => translated(stage.rules));
      const rules = ranked.map(({ title, rules }) =>
        h("small", {}, ranked.length > 1 && `${translated(title)}: `, translated(rules), " "),
      );
      redraw(top, winners(state));
      redraw(
        tree,
        stages.flatMap((stage) => bracket(state, stage)),
      );
      redraw(
        tables,
        stages.flatMap((stage) => standings(state, stage)),
      );
      redraw(
        foot,
        next.length > 0 &&
          h("div", { class: "coming" }, h("strong", {}, say("day-next")), h("ol", {}, next)),
        rules,
      );
    }
    drawn = state;
    layOut();
  }

  fill(root, banner(say("page-board"), badge.element));
  /** @param {HTMLElement} reason */
  const missing = (reason) => fill(root, banner(say("page-board")), h("main", {}, reason));
  followEvent({ show, missing, connection: badge.show, signal });
  const timer = setInterval(() => paused || layOut(1), TURN);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("resize", () => layOut(), { signal });
});
