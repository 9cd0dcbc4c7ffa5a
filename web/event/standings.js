// A stage's tables, as the server ranked them.

import { h } from "../lib/dom.js";
import { language, say, translated } from "../lib/words.js";
import { signed, stageOf } from "./describe.js";
import { evenly } from "./fitting.js";

/** @typedef {(row: Standing) => string | number} Cell */

/** @type {Record<string, Cell>} The criteria that have a column of their own. */
const FIGURES = {
  rating: (row) => row.rating ?? "",
  share: (row) => (row.share ?? 0).toLocaleString(language, { style: "percent" }),
  "net-games": (row) => signed(row.net_games),
  "net-points": (row) => signed(row.net_points),
  "net-share": ({ net_share }) => (net_share == null ? "?" : signed(net_share)),
  points: (row) => row.points_for ?? "?",
};

/**
 * The rows that a line is drawn under. While a tie lies across it, it is not known where that falls.
 * @param {Block} block
 */
const lastToGoOn = ({ going_on }) =>
  going_on.flatMap(({ places: [first, last], names }) =>
    names.length > last - first ? names.slice(-1) : [],
  );

/**
 * @param {EventState} state
 * @param {Stage} stage
 * @param {Block} block
 * @param {Standing[]} rows Those of its rows to show.
 */
function table(state, { order, kind }, block, rows) {
  /** @type {[string, Cell][]} */
  const columns = [
    ["event-played", (row) => row.played],
    ["event-won", (row) => row.wins],
  ];
  if (block.rows.some(({ draws }) => draws)) columns.push(["event-drawn", (row) => row.draws]);
  columns.push(["event-lost", (row) => row.losses]);
  for (const [key, read] of Object.entries(FIGURES)) {
    if (order.includes(key)) columns.push([`event-column-${key}`, read]);
  }
  const head = h(
    "tr",
    {},
    h("th", { scope: "col", "aria-label": say("event-place") }, "#"),
    h("th", { scope: "col" }, say(kind === "teams" ? "event-team" : "event-player")),
    columns.map(([title]) => h("th", { scope: "col" }, say(title))),
  );
  const gone = new Set(state.players.filter(({ withdrawn }) => withdrawn).map(({ name }) => name));
  const cuts = lastToGoOn(block);
  const lines = rows.map((row) =>
    h(
      "tr",
      { class: cuts.includes(row.name) && "cut" },
      h("td", {}, row.place ?? "–"),
      h(
        "th",
        { scope: "row" },
        gone.has(row.name) ? say("event-withdrawn", { name: row.name }) : row.name,
      ),
      columns.map(([, read]) => h("td", {}, read(row))),
    ),
  );
  return h("table", {}, h("thead", {}, head), h("tbody", {}, lines));
}

/**
 * What a table's heading says besides its name: a Swiss's round, and who goes on.
 * @param {EventState} state
 * @param {Stage} stage
 * @param {Block} block
 */
function aside(state, { round, rounds, byes }, { going_on }) {
  const goingOn = going_on.map(({ stage, places: [first, last] }) => {
    if (going_on.length === 1 && first === 1) return say("day-go-on", { count: last });
    return `${first === last ? first : `${first}–${last}`}: ${translated(stageOf(state, stage).title)}`;
  });
  const bye = byes.find((own) => own.round === round);
  const parts = [
    round && rounds && say("day-round-of", { round, rounds }),
    bye && say("day-bye", bye),
    ...goingOn,
  ];
  return parts.filter(Boolean).join(" · ");
}

/**
 * @param {EventState} state
 * @param {Stage} stage
 * @param {number} [cuts] Into how many pieces each table is cut.
 */
export const standings = (state, stage, cuts = 1) =>
  state.blocks
    .filter((block) => block.stage === stage.name)
    .flatMap((block) =>
      evenly(block.rows, cuts).map((rows, at, all) =>
        h(
          "section",
          { class: "standings" },
          h("h3", {}, translated(block.title), " ", h("small", {}, aside(state, stage, block))),
          table(state, stage, block, rows),
          at === all.length - 1 &&
            block.sentences[language].map((sentence) => h("p", {}, sentence)),
        ),
      ),
    );

/**
 * The stages that have been drawn: those in play first, and those that only led to them last.
 * @param {EventState} state
 */
export function stagesToShow({ stages }) {
  const hasLedOn = (/** @type {Stage} */ { name, status, kind }) =>
    status === "finished" &&
    kind !== "knockout" &&
    stages.some(({ setup }) => setup.from?.stage === name);
  const drawn = stages.filter(({ status }) => status !== "waiting");
  return [...drawn.filter((stage) => !hasLedOn(stage)), ...drawn.filter(hasLedOn)];
}
