// The panels of an event's manager's page.

import { button, h } from "../lib/dom.js";
import { language, say } from "../lib/words.js";
import { listingField } from "../manage/listing.js";
import { bracket, champion } from "./bracket.js";
import { decisions, notices, otherTies } from "./decisions.js";
import { lawnName } from "./describe.js";
import { openAddition, openAdvance, openEntry, openLawns } from "./dialogs.js";
import { lawnCard, nextMatches } from "./lawn-card.js";
import { openMatch } from "./match-dialog.js";
import { matchList, matchRow, playerButtons } from "./matches.js";
import { control, redraw } from "./redraw.js";
import { rankedBy, standings } from "./standings.js";

const NEXT_SHOWN = 5;

/**
 * @param {string} title
 * @param {...(import("../lib/dom.js").Child | import("../lib/dom.js").Child[])} content
 */
const panel = (title, ...content) =>
  h("section", { class: "panel" }, h("h2", {}, title), ...content);

/** @param {EventState} state */
function papers({ id }) {
  const links = [
    ["day-print-draw", `draw.html?lang=${language}`],
    ["day-print-results", `results.html?lang=${language}`],
    ["day-csv-comma", "results.csv"],
    ["day-csv-semicolon", "results.csv?separator=semicolon"],
  ].map(([label, file]) => {
    const target = file.includes(".html") && "_blank";
    return h("a", { class: "button", href: `/api/events/${id}/${file}`, target }, say(label));
  });
  return h("div", { class: "row" }, links);
}

/**
 * @param {ManagedEvent} managed
 * @param {(lawn: number) => HTMLElement} phoneBadge
 */
export function managerPanels(managed, phoneBadge) {
  const { id, venue } = managed.state;
  const waiting = h("div", { class: "stack urgent", role: "status" });
  const lawns = h("div", { class: "tiles" });
  const next = h("ul", { class: "fixtures" });
  const players = h("div", { class: "row" });
  const tables = h("div", { class: "stack" });
  const ties = h("div", { class: "stack" });
  const tieFold = h("details", {}, h("summary", {}, say("day-ties")), ties);
  const matches = matchList(managed);
  const enter = button(say("day-enter"), () => openEntry(managed));
  const rain = button(say("day-end-blocks"), () => openAdvance(managed));
  /** @type {EventState | undefined} */
  let drawn;

  /** @param {Map<number | null, GameState>} games */
  function show(games) {
    const { state } = managed;
    const cards = state.lawns.map((seat) => {
      const { lawn, match } = seat;
      const label = [
        h("span", { class: "unseen" }, `${lawnName(state, lawn)}: `),
        say("day-open-match"),
      ];
      const open = match && control(`lawn:${match}`, label, () => openMatch(managed, match));
      return h("div", { class: "seat" }, lawnCard(state, seat, games), phoneBadge(lawn), open);
    });
    redraw(lawns, cards);
    // A tap changes only the cards.
    if (state === drawn) return;
    drawn = state;

    const over = state.stage === "finished" && h("p", { class: "champion" }, say("day-finished"));
    redraw(waiting, champion(state) || over, notices(managed), decisions(managed));
    const rows = nextMatches(state, NEXT_SHOWN).map((match) => matchRow(managed, match, "next"));
    redraw(next, rows.length ? rows : h("li", {}, say("day-nobody-waits")));
    redraw(players, playerButtons(managed));
    redraw(
      tables,
      bracket(state),
      state.blocks.length
        ? [h("div", { class: "tiles wide" }, standings(state)), h("small", {}, rankedBy(state))]
        : [],
    );
    tieFold.hidden = !otherTies(managed).length;
    redraw(ties, otherTies(managed));
    rain.hidden = state.stage !== "blocks" || !state.unplayed;
    matches.show();
  }

  const codes = h(
    "a",
    { class: "button", href: `/events/${id}/codes` },
    say("day-codes", { venue }),
  );
  const screen = h(
    "a",
    { class: "button", href: `/events/${id}`, target: "_blank" },
    say("day-screen"),
  );
  const change = button(say("day-change-lawns", { venue }), () => openLawns(managed));
  const add = button(say("day-add"), () => openAddition(managed));
  const elements = [
    waiting,
    h(
      "div",
      { class: "stack" },
      panel(say("day-lawns", { venue }), lawns, h("div", { class: "row" }, codes, screen, change)),
      panel(say("day-next"), next, h("div", { class: "row" }, add, rain)),
      panel(say("event-standings"), tables, tieFold),
    ),
    h(
      "div",
      { class: "stack" },
      panel(say("day-matches"), h("p", {}, say("day-matches-hint")), matches.elements),
      panel(say("day-players"), h("p", {}, say("day-players-hint")), players, enter),
      panel(
        say("day-papers"),
        papers(managed.state),
        listingField(`/api/events/${id}`, ["usual", "public"]),
      ),
    ),
  ];
  return { elements, show };
}
