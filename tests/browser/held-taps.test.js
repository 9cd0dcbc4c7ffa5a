// Taps that wait on a phone while the manager changes their match.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openClub } from "./club.js";
import { closed, startEvent } from "./day.js";
import { hasTables, holds, press, sees, showsScore, tapHoops } from "./steps.js";

/** Lawn 1's phone taps these hoops with no signal, and finds it again after the manager's action. */
async function holding(t, hoops, action) {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 2 });
  const phone = await event.phone(1);
  await hasTables(phone);
  await phone.route("**/api/games/**", (route) => route.abort());
  await tapHoops(phone, hoops);
  await event.act(action);
  await phone.unrouteAll();
  return { club, event, phone, game: { state: () => club.api("/games/1") } };
}

const moveTo = (lawn) => ({ type: "move", match: 1, lawn });

test("taps follow a moved match once the phone has its new lawn's code", async (t) => {
  const { club, event, phone, game } = await holding(t, "12121", moveTo(2));
  await sees(phone, "It is now on lawn 2. Scan the code there");
  await holds(game, "0-0", 0);
  await phone.goto((await club.api("/events/1/keys")).lawns[1].link);
  await holds(game, "3-2", 5);
  await showsScore(phone, "3-2");

  await phone.route("**/actions", (route) => route.abort());
  await tapHoops(phone, "2");
  await event.act(moveTo(1));
  await phone.unrouteAll();
  await holds(game, "3-3", 6);
  await closed(phone);
});

test("taps go by themselves when their match is moved back", async (t) => {
  const { event, phone, game } = await holding(t, "112", moveTo(2));
  await sees(phone, "It is now on lawn 2");
  await event.act(moveTo(1));
  await holds(game, "2-1", 3);
  await closed(phone);
});

test("taps that meet a typed result are shown beside it, and go if it is taken away", async (t) => {
  const typed = { type: "result", match: 1, score: "7-2" };
  const { event, phone, game } = await holding(t, "112222222", typed);
  await sees(phone, "This game is closed");
  const dialog = phone.getByRole("dialog");
  assert.deepEqual(await dialog.locator(".score").allTextContents(), ["2–7", "7–2"]);
  const choices = await dialog.getByRole("button").allTextContents();
  assert.deepEqual(choices, ["Keep the server’s", "Decide later"]);
  await press(phone, "Decide later");
  await event.act({ type: "reopen", match: 1 });
  await holds(game, "2-7", 9);
});
