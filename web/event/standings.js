// A block's table, as the server ranked it.

import { scoreOf } from "../game/describe.js";
import { h } from "../lib/dom.js";
import { language, say } from "../lib/words.js";

/** @param {number} number */
const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));

/** @type {Record<string, (row: Standing) => string | number>} */
const TIE_BREAKS = {
  "net-games": (row) => signed(row.net_games),
  "net-points": (row) => signed(row.net_points),
  points: (row) => row.points_for ?? "?",
};

/**
 * @param {EventState} state
 * @param {Block} block
 */
function table(state, { rows, qualifiers }) {
  /** @type {(readonly [string, (row: Standing) => string | number])[]} */
  const columns = [
    [say("event-won"), (row) => row.wins],
    [say("event-drawn"), (row) => row.draws],
    [say("event-lost"), (row) => row.losses],
    ...Object.entries(TIE_BREAKS)
      .filter(([key]) => state.order.includes(key))
      .map(([key, read]) => /** @type {const} */ ([say(`event-column-${key}`), read])),
  ];
  if (!rows.some(({ draws }) => draws)) columns.splice(1, 1);
  const head = h(
    "tr",
    {},
    h("th", { scope: "col", "aria-label": say("event-place") }, "#"),
    h("th", { scope: "col" }, say("event-player")),
    columns.map(([title]) => h("th", { scope: "col" }, title)),
  );
  const gone = new Set(state.players.filter(({ withdrawn }) => withdrawn).map(({ name }) => name));
  // While a tie lies across the line, it is not known where that falls.
  const last = qualifiers.length === state.qualify && qualifiers[qualifiers.length - 1];
  const lines = rows.map((row) =>
    h(
      "tr",
      { class: row.name === last && "cut" },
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

/** @param {EventState} state */
export const standings = (state) =>
  state.blocks.map((block) => {
    const begun = block.rows.some(({ played }) => played);
    const goOn = state.qualify > 0 && h("small", {}, say("day-go-on", { count: state.qualify }));
    return h(
      "section",
      { class: "standings" },
      h("h3", {}, say("event-block", { name: block.name }), " ", goOn),
      table(state, block),
      begun && block.sentences[language].map((sentence) => h("p", {}, sentence)),
    );
  });

/** @param {EventState} state */
export function rankedBy({ order, walkover, matches }) {
  const criteria = order.map((key) => say(`event-${key}`)).join(", ");
  const sentences = [say("event-order", { criteria })];
  if (matches.some(({ block, score }) => block && score === "w/o")) {
    const id = walkover === "none" ? "event-walkover-none" : "event-walkover";
    sentences.push(say(id, { score: scoreOf({ score: walkover }) }));
  }
  return sentences.join(" ");
}
