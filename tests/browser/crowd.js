// Events with many long names, some way into their day.

import { startEvent } from "./day.js";

const FIRST = "Alexandra Bartolomej Christopher Drahomíra Elizabeth František Gwendolyn Henrietta";
const LAST =
  "Hviezdoslavová Cholmondeley Konštantínová Wolstenholme Štefánik-Lehotská Abernethy Montgomery-Hale Podjavorinská";

/** Up to 64 different names, of 19 to 29 characters. */
export function longNames(count) {
  const [first, last] = [FIRST.split(" "), LAST.split(" ")];
  return Array.from({ length: count }, (_, at) => `${first[at % 8]} ${last[(at + (at >> 3)) % 8]}`);
}

export function longPairs(count) {
  const names = longNames(2 * count);
  return names.slice(0, count).map((name, at) => `${name} & ${names[count + at]}`);
}

/** Types results for up to `count` matches, in the order that they come to the lawns. */
export async function play(event, count, scoreOf = (played) => `7-${(played * 5) % 7}`) {
  let state = await event.state();
  for (let played = 0; played < count; played++) {
    const [match] = state.lawns.flatMap(({ match }) => match ?? []).sort((a, b) => a - b);
    if (!match) return;
    state = await event.act({ type: "result", match, score: scoreOf(played) });
  }
}

/** A knockout of the best of three with a match for third place, after `played` matches. */
export async function startCup(club, names, played) {
  const stages = [{ name: "Cup", kind: "knockout", third_place: true }];
  const event = await startEvent(club, { names, stages, best_of: 3, lawns: 4 });
  await play(event, played, () => "7-4, 5-7, 7-6");
  return event;
}
