import { call } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { adoptKey, keyOf, MANAGER } from "../lib/keys.js";
import { banner, emptyState, idInPath, setTitle, startPage } from "../lib/page.js";
import { follow } from "../lib/stream.js";
import { say } from "../lib/words.js";
import { cachedState } from "../queue/cache.js";
import { queueOf, tapsIn } from "../queue/taps.js";
import { createScorer } from "../scorer/scorer.js";

startPage(async (root, signal) => {
  const id = idInPath();
  const keyName = `game:${id}`;
  /** @param {Parameters<typeof emptyState>} content */
  const explain = (...content) =>
    fill(root, banner(say("page-scorer")), h("main", {}, emptyState(...content)));

  if (!adoptKey(keyName) && !keyOf(MANAGER)) {
    const watch = h("a", { class: "button", href: `/games/${id}` }, say("page-watch"));
    return explain(say("page-no-key"), say("page-no-key-why"), watch);
  }

  /** @type {ReturnType<typeof createScorer> | undefined} */
  let scorer;
  let current = new AbortController();
  signal.addEventListener("abort", () => current.abort());

  /**
   * @param {GameState} state
   * @param {boolean} first
   */
  function message(state, first) {
    if (scorer?.queue !== queueOf(state)) {
      current.abort();
      current = new AbortController();
      const manage = h("a", { class: "button", href: "/manage" }, say("page-manage"));
      const links = keyOf(MANAGER) ? [manage] : [];
      scorer = createScorer(state, { keys: [keyName, MANAGER], signal: current.signal, links });
      setTitle(state.names.join(" – "));
      fill(root, scorer.element);
    }
    scorer.update(state, first);
  }

  const cached = cachedState(id);
  if (cached) message(cached, false);
  else explain(say("page-connecting"));
  follow(`/api/games/${id}/stream`, {
    signal,
    message,
    connection: (up) => scorer?.connection(up),
  });

  // A stream does not say why it failed, and the server may have no room for another.
  const { ok, status, body } = await call(`/api/games/${id}`);
  if (signal.aborted) return;
  if (ok) message(body, false);
  // With taps waiting, the scorer stays, and says what has become of them.
  if (status === 404 && !(scorer && tapsIn(scorer.queue).length)) {
    current.abort();
    scorer = undefined;
    explain(say("page-no-game"), say("page-no-game-why"));
  }
});
