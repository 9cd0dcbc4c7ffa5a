import { dateName, signed, withMinus } from "../event/describe.js";
import { followEvent } from "../event/follow.js";
import { redraw } from "../event/redraw.js";
import { scoreOf } from "../game/describe.js";
import { complaint } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { field, select } from "../lib/form.js";
import { read } from "../lib/keys.js";
import { banner, connectionBadge, emptyState, idInPath, startPage } from "../lib/page.js";
import { load, save } from "../lib/storage.js";
import { language, say } from "../lib/words.js";

const event = idInPath();

/** @param {CardGame} game */
function gameLine(game) {
  const off = game.opponent.includes("&") ? "" : ` (${withMinus(game.opponent_handicap)})`;
  const facts = [game.date && dateName(game.date), say(`event-play-${game.play}`)];
  return h(
    "tr",
    {},
    h(
      "th",
      { scope: "row" },
      game.opponent + off,
      h("small", { class: "why" }, facts.filter(Boolean).join(" · ")),
    ),
    [scoreOf(game), signed(game.change), withMinus(game.index)].map((text) => h("td", {}, text)),
  );
}

/**
 * @param {PlayerCard} card
 * @param {string} source
 * @param {boolean} isHeld Whether they still play off the handicap that they started on.
 */
function playerCard(card, source, isHeld) {
  const { name, index, change, games, sentences, reasons = [] } = card;
  const handicap = withMinus(isHeld ? card.start_handicap : card.handicap);
  const isPending = isHeld && card.handicap !== card.start_handicap;
  const figures = [
    [say("event-handicap"), handicap],
    [say("event-index"), withMinus(index)],
    [say("event-change"), signed(change)],
  ];
  const head = ["event-opponent", "day-card-score", "event-change", "event-index"].map((id) =>
    h("th", { scope: "col" }, say(id)),
  );
  const paper = `/api/events/${event}/cards.html?${new URLSearchParams({ player: name, lang: language })}`;
  return [
    h(
      "dl",
      { class: "figures" },
      figures.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value))),
    ),
    h("p", {}, isPending && `${say("day-held-until", { name, handicap })} `, sentences.join(" ")),
    games.length
      ? h(
          "table",
          { class: "player-card" },
          h("thead", {}, h("tr", {}, head)),
          h("tbody", {}, games.map(gameLine)),
        )
      : h("p", {}, say("day-no-card-games")),
    h("small", {}, [...reasons, source].join(" ")),
    h("a", { class: "button", href: paper }, say("day-print-card")),
  ];
}

startPage((root, signal) => {
  const badge = connectionBadge();
  const main = h("main", { class: "own-card" });
  const [who, card] = [select([]), h("div", { class: "stack" })];
  const standings = h("a", { href: `/events/${event}` }, say("event-standings"));
  /** @type {EventState | undefined} */
  let drawn;
  let [listed, asked] = ["", 0];

  async function showCard() {
    const turn = ++asked;
    if (!who.value) return fill(card);
    const query = new URLSearchParams({ player: who.value, lang: language });
    /** @type {import("../lib/api.js").Reply<Cards>} */
    const reply = await read(`/api/events/${event}/cards?${query}`);
    if (turn !== asked) return;
    const isHeld = Boolean(drawn?.handicaps?.cards?.hold) && drawn?.stage !== "finished";
    if (reply.ok) redraw(card, playerCard(reply.body.players[0], reply.body.source, isHeld));
    else fill(card, h("p", { class: "notice", role: "alert" }, complaint(reply)));
  }

  /** @param {EventState} state */
  function show(state) {
    if (state === drawn) return;
    if (!drawn) {
      const content = state.handicaps?.cards
        ? [field(say("day-whose-card"), who), card]
        : [emptyState(say("day-no-cards"))];
      fill(root, banner(state.name, badge.element, standings), fill(main, content));
    }
    drawn = state;
    const all = new Set(
      state.players.flatMap(({ members = [] }) => members.map(({ name }) => name)),
    );
    const names = [...all].sort((a, b) => a.localeCompare(b));
    // Filling the list again would close it under a thumb.
    if (listed !== JSON.stringify(names)) {
      const chosen = who.value || load("player");
      who.replaceChildren(...select([["", "—"], ...names.map((name) => [name, name])]).options);
      who.value = all.has(chosen) ? chosen : "";
    }
    listed = JSON.stringify(names);
    showCard();
  }

  who.addEventListener("change", () => {
    save("player", who.value);
    showCard();
  });
  fill(root, banner(say("event-cards"), badge.element), main);
  followEvent({ show, missing: (reason) => fill(main, reason), connection: badge.show, signal });
});
