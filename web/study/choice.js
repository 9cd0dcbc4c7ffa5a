// Which game is studied. The three pages share the choice, and the class's own game.

import { field, select } from "../lib/form.js";
import { load, save } from "../lib/storage.js";
import { say, translated } from "../lib/words.js";

/** Stands for the class's own game among the keys of the others. */
const OWN = "own";

// A teacher's link chooses once, or a reload would undo a pupil's later choice.
const address = new URL(location.href);
const linked = address.searchParams.get("game");
if (linked) {
  save("study:game", linked);
  address.searchParams.delete("game");
  history.replaceState(null, "", address);
}

/** @param {ChosenGame} game */
export const choiceOf = (game) => (game.rules === undefined ? game.key : OWN);

/** @returns {ChosenGame | null} */
export const ownGame = () => load("study:own");

/** @param {ChosenGame} game */
export const keepOwnGame = (game) => save("study:own", game);

/**
 * @param {Offered[]} games The first is chosen if the last choice is none of them.
 * @param {() => unknown} changed
 * @param {boolean} [canWrite] Whether this page takes new rules.
 */
export function gameChoice(games, changed, canWrite = false) {
  const own = ownGame();
  const options = games.map(({ key, name }) => [key, translated(name)]);
  if (canWrite) options.push([OWN, say("study-own")]);
  else if (own) options.push([OWN, say("study-own-named", { name: translated(own.name) })]);
  const list = select(options, load("study:game"));
  list.addEventListener("change", () => {
    save("study:game", list.value);
    changed();
  });
  return {
    element: field(say("page-game"), list),
    isOwn: () => list.value === OWN,
    /** @returns {ChosenGame} */
    game: () => games.find(({ key }) => key === list.value) ?? own ?? games[0],
  };
}
