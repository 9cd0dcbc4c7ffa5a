import { follow } from "../lib/stream.js";

const MOST = 50;

/**
 * Follows the newest games.
 * @param {(games: GameState[]) => void} show Gets them newest first.
 * @param {(connected: boolean) => void} connection
 * @param {AbortSignal} signal
 */
export function followGames(show, connection, signal) {
  /** @type {Map<number, GameState>} */
  const games = new Map();
  let ready = false;
  let frame = 0;

  function draw() {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(() => {
      if (ready) show([...games.values()].sort((a, b) => b.id - a.id).slice(0, MOST));
    });
  }

  follow("/api/stream", {
    signal,
    connection(connected) {
      // The server may have come back with another file.
      if (connected) {
        games.clear();
        ready = false;
      }
      connection(connected);
    },
    /** @param {GameState} state */
    message(state) {
      // An event takes an unfinished game off its lawn to wait, or when its result is typed.
      const isOff = state.event && !state.event.is_on_lawn;
      if (state.hidden || (isOff && state.status === "in_progress")) games.delete(state.id);
      else games.set(state.id, state);
      draw();
    },
    named: {
      ready() {
        ready = true;
        draw();
      },
    },
  });
}
