import { ask } from "../lib/dialog.js";
import { button, fill, h } from "../lib/dom.js";
import { field, select } from "../lib/form.js";
import { holdOff } from "../lib/thumbs.js";
import { say } from "../lib/words.js";
import { gameChoice } from "../study/choice.js";
import { startStudy } from "../study/frame.js";
import { matchView } from "../study/match-view.js";
import { keptMatch, newMatch } from "../study/match.js";

const LENGTHS = [16, 30, 50, 100];

startStudy("study-play-title", ({ games }, signal) => {
  const handGames = games.filter(({ is_hand }) => is_hand);
  const choice = gameChoice(handGames, resume);
  const length = select(LENGTHS.map((rounds) => [rounds, rounds]));
  const shown = h("div", { class: "stack" });
  let current = new AbortController();
  /** @type {KeptMatch} */
  let match;
  signal.addEventListener("abort", () => current.abort());

  /** @param {KeptMatch | null} kept */
  function start(kept) {
    current.abort();
    current = new AbortController();
    match = kept ?? newMatch(choice.game(), Number(length.value) || LENGTHS[0]);
    length.value = String(match.rounds);
    holdOff();
    fill(shown, matchView(choice.game(), match, start, current.signal));
  }

  function resume() {
    start(keptMatch(choice.game()));
  }

  async function restart() {
    const [title, played] = [say("study-restart"), match.throws.length];
    const isInPlay = played > 0 && played < match.rounds;
    if (!isInPlay || (await ask(title, say("study-restart-why"), title))) start(null);
    else length.value = String(match.rounds);
  }

  length.addEventListener("change", restart);
  resume();
  const settings = h("div", { class: "terms" }, choice.element, field(say("study-rounds"), length));
  return [settings, shown, h("p", {}, button(say("study-restart"), restart))];
});
