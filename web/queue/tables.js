// A game's guide and look-ahead table, with which a page shows taps that it cannot send. Games of the
// same settings share them, so a lawn's next match has them before the signal goes.

import { pause } from "../lib/api.js";
import { read } from "../lib/keys.js";
import { load, save } from "../lib/storage.js";
import { language, languages } from "../lib/words.js";
import { merge, runsOut } from "./ahead.js";
import { announce } from "./shelf.js";

const RETRY = 2000;

/** @type {Map<string, Tables>} */
const known = new Map();

/**
 * Tables are large, so only the latest outlive the page.
 * @param {"nodes" | "guides"} kind
 * @param {string} id
 */
function cached(kind, id) {
  const entry = load(`cache:${kind}`);
  return entry?.id === id ? entry.table : {};
}

class Tables {
  /** @param {GameState} state */
  constructor(state) {
    /** The game that they are wanted for. */
    this.state = state;
    /** @type {Nodes} */
    this.nodes = cached("nodes", state.tables);
    /** @type {Record<string, Guide | undefined>} By language. */
    this.guides = cached("guides", state.tables);
    this.strokes = false;
    /** What they were last fetched for. */
    this.fetched = { guides: false, node: "", strokes: false };
    this.fetching = false;
  }

  /** @returns {Guide} */
  guide() {
    return this.guides[language] ?? {};
  }

  /**
   * Fetches whatever is missing, until it has it.
   * @param {GameState} state
   * @param {boolean} [strokes] Whether the table should cover single strokes.
   */
  async cover(state, strokes = false) {
    this.state = state;
    this.strokes ||= strokes;
    if (this.fetching) return;
    this.fetching = true;
    while (!this.fetched.guides || this.needsNodes()) {
      if (await (this.fetched.guides ? this.fetchNodes() : this.fetchGuides())) announce();
      else await pause(RETRY);
    }
    this.fetching = false;
  }

  needsNodes() {
    const { node } = this.state;
    if (!this.fetched.node || (this.strokes && !this.fetched.strokes)) return true;
    return this.fetched.node !== node && runsOut(this.nodes, node);
  }

  /** In every language, so that the switch works with no signal. */
  async fetchGuides() {
    for (const code of languages) {
      /** @type {import("../lib/api.js").Reply<Guide>} */
      const reply = await read(`/api/games/${this.state.id}/guide?lang=${code}`);
      if (!reply.ok) return false;
      this.guides[code] = reply.body;
    }
    save("cache:guides", { id: this.state.tables, table: this.guides });
    return (this.fetched.guides = true);
  }

  async fetchNodes() {
    const { state, strokes } = this;
    /** @type {import("../lib/api.js").Reply<Ahead>} */
    const reply = await read(`/api/games/${state.id}/ahead?strokes=${strokes}`);
    if (!reply.ok) return false;
    merge(this.nodes, reply.body.nodes);
    Object.assign(this.fetched, { node: state.node, strokes });
    save("cache:nodes", { id: state.tables, table: this.nodes });
    return true;
  }
}

/** @param {GameState} state */
export function tablesOf(state) {
  const tables = known.get(state.tables) ?? new Tables(state);
  known.set(state.tables, tables);
  return tables;
}
