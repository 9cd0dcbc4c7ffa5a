import { bracket, winners } from "../event/bracket.js";
import { pairing } from "../event/describe.js";
import { followEvent } from "../event/follow.js";
import { lawnCard, nextMatches } from "../event/lawn-card.js";
import { pager } from "../event/pager.js";
import { redraw } from "../event/redraw.js";
import { stagesToShow, standings } from "../event/standings.js";
import { button, fill, h, setText } from "../lib/dom.js";
import { banner, connectionBadge, startPage } from "../lib/page.js";
import { say, translated } from "../lib/words.js";

const TURN = 12_000;
const NEXT_SHOWN = 3;

startPage((root, signal) => {
  const badge = connectionBadge();
  const [lawns, tree, tables] = ["games", "tree", "tables"].map((name) =>
    h("div", { class: `sheet ${name}` }),
  );
  const pagers = [pager("now", lawns), pager("so-far", tree, tables)];
  const top = h("div", { class: "headline", role: "status" });
  const foot = h("footer");
  const main = h(
    "main",
    { class: "clubhouse" },
    top,
    pagers.map(({ element }) => element),
    foot,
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
    const cards =
      state.handicaps?.cards && h("a", { href: `/events/${state.id}/cards` }, say("event-cards"));
    if (state.name !== drawn?.name)
      fill(root, banner(state.name, badge.element, cards, pause), main);
    if (state !== drawn) {
      const next = nextMatches(state, NEXT_SHOWN).map((match) => h("span", {}, pairing(match)));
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
        next.length > 0 && h("p", { class: "coming" }, h("strong", {}, say("day-next")), next),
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
