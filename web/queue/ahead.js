// Follows taps through the server's look-ahead table, so that the page needs no rules.

/** How many taps ahead the table should reach before the signal drops. */
const RESERVE = 12;

/**
 * An action's entry in a node's `next`.
 * @param {Action} action
 * @param {Guide} guide
 */
export function stepOf({ type, side, letter, moves }, guide) {
  if (type === "point") return `point:${side}`;
  if (type === "stroke") return `stroke:${letter}`;
  if (!moves) return type;
  const [first, second] = moveIndexes(moves, guide);
  return `round:${guide.winners?.[first]?.[second] ?? 0}`;
}

/**
 * @param {string[]} moves By name or letter.
 * @param {Guide} guide
 */
export function moveIndexes(moves, { moves: known = [] }) {
  return moves.map((move) => {
    const wanted = move.toLowerCase();
    const byName = known.findIndex(({ name }) => name.toLowerCase() === wanted);
    return byName >= 0 ? byName : known.findIndex(({ letter }) => letter?.toLowerCase() === wanted);
  });
}

/**
 * @param {string} node
 * @param {Pick<Tap, "action" | "step">} tap
 * @param {Nodes} nodes
 */
function nodeAfter(node, { action, step }, nodes) {
  const from = nodes[node];
  if (!from) return null;
  if (action.type === "extra" && !action.letter) return node;
  if (action.type !== "join" || action.ball) return from.next[step] ?? null;
  const joined = Object.entries(nodes).find(
    ([, { score, games_won, scoring }]) =>
      `${score}` === `${action.score}` &&
      `${games_won}` === `${from.games_won}` &&
      scoring !== "strokes",
  );
  return joined?.[0] ?? null;
}

/**
 * @param {Line} line
 * @param {Pick<Tap, "action" | "step">} tap
 * @param {Nodes} nodes
 * @returns {Line}
 */
export function advance({ node, trail }, tap, nodes) {
  if (tap.action.type === "undo") {
    return { node: trail[trail.length - 1]?.node ?? null, trail: trail.slice(0, -1) };
  }
  return {
    node: node === null ? null : nodeAfter(node, tap, nodes),
    trail: [...trail, { action: tap.action, node }],
  };
}

/**
 * The game as it will be once the taps have arrived.
 * @param {GameState} state
 * @param {Tap[]} taps
 * @param {Nodes} nodes
 * @returns {Omit<View, "guide">}
 */
export function project(state, taps, nodes) {
  // The stream may show a tap before its reply confirms it.
  const waiting = taps.slice(taps.findIndex(({ id }) => id === state.last) + 1);
  const diverged = waiting.length > 0 && waiting[0].after !== state.last;
  /** @type {Line} */
  let line = diverged ? waiting[0].seen : state;
  /** @type {Position} */
  let position = state;
  let exact = true;
  for (const tap of waiting) {
    line = advance(line, tap, nodes);
    const known = line.node === null ? undefined : nodes[line.node];
    position = known ?? position;
    exact = Boolean(known);
  }
  return { state, node: line.node, trail: line.trail, position, exact, waiting };
}

/**
 * Whether the table runs out near this node.
 * @param {Nodes} nodes
 * @param {string} node
 */
export function runsOut(nodes, node) {
  let edge = new Set([node]);
  for (let depth = 0; depth <= RESERVE; depth++) {
    if ([...edge].some((key) => !nodes[key])) return true;
    edge = new Set([...edge].flatMap((key) => Object.values(nodes[key].next)));
  }
  return false;
}

/**
 * @param {Nodes} nodes
 * @param {Nodes} more
 */
export function merge(nodes, more) {
  for (const [key, node] of Object.entries(more)) {
    nodes[key] = { ...node, next: { ...nodes[key]?.next, ...node.next } };
  }
}
