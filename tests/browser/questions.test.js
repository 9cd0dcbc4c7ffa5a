// What the manager's pages ask before they save.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MANAGER_KEY, openClub, SCREEN } from "./club.js";
import { closed, openMatch, startEvent, typeResult } from "./day.js";
import { press, sees, tapHoops } from "./steps.js";

const decline = (page, title) => press(page.getByRole("dialog", { name: title }), "Cancel");

test("the result form follows the lawn, and asks before it replaces new taps", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const [desk, phone] = [await event.manager(), await event.phone(1)];
  const score = async () => (await event.state()).matches[0].score;
  await openMatch(desk, 1);
  await desk.getByLabel("Score, with").fill("3-7");
  await tapHoops(phone, "111");
  await sees(desk, "Score so far: 3–0");
  await tapHoops(phone, "1111");
  await sees(desk.getByRole("dialog"), "7–0 · Bea has won");
  await desk.getByLabel("Score, with").press("Enter");
  await sees(desk, "has ended 7-0, and Bea has won");
  await decline(desk, "This match has changed");
  assert.equal(await score(), "7-0");
  await press(desk, "Save the result");
  await press(desk, "Save it anyway");
  await closed(desk);
  assert.equal(await score(), "3-7");

  // A page that never saw the game played has nothing to ask.
  await desk.reload();
  await typeResult(desk, 1, "4-7");
  await closed(desk);
  assert.equal(await score(), "4-7");
});

test("the result form asks about a likely slip", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const desk = await event.manager();
  await typeResult(desk, 2, "5-5");
  await sees(desk, "5-5 would be a draw");
  await decline(desk, "Is this result right?");
  assert.equal((await event.state()).last, null);
  await desk.getByLabel("Score, with").fill("5-3");
  await press(desk, "Save the result");
  await sees(desk, "5-3 is short of a whole game");
  await press(desk, "Save it anyway");
  await closed(desk);
  assert.equal((await event.state()).matches[1].score, "5-3");
});

test("pasted columns are refused, and a heading is pointed out", async (t) => {
  const club = await openClub(t);
  const desk = await club.open(`/events/new#key=${MANAGER_KEY}`, { viewport: SCREEN });
  await desk.getByLabel("Name of the event").fill("Club day");
  await desk.getByLabel("Players").fill("Name\tClub\tAge\nAda\tBath\t50\nBea\tEly\t60");
  await press(desk, "See the draw");
  await sees(desk, '"Name | Club | Age" has several columns. Give each entrant as one name');
  await desk.getByLabel("Players").fill("Name\nAda\nBea\nCyr\nDov");
  await press(desk, "See the draw");
  await sees(desk, "looks like a column’s heading");
  await press(desk, "Leave it out");
  await press(desk, "Start the event");
  await sees(desk, "Up next");
  const names = (await club.api("/events/1")).players.map(({ name }) => name);
  assert.deepEqual(names, ["Ada", "Bea", "Cyr", "Dov"]);
});

test("a typed walkover asks who won, and a correction keeps the winner", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const desk = await event.manager();
  const result = async () =>
    (({ score, winner }) => [score, winner])((await event.state()).matches[1]);
  await typeResult(desk, 2, "w/o");
  await sees(desk, "does not say who won");
  assert.deepEqual(await result(), [null, null]);
  await desk.getByLabel("Winner").selectOption("2");
  await press(desk, "Save the result");
  await closed(desk);
  assert.deepEqual(await result(), ["w/o", 2]);
  await typeResult(desk, 2, "6-5t");
  await closed(desk);
  assert.deepEqual(await result(), ["6-5t", 2]);
});

test("withdrawing someone with matches left asks what becomes of their results", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const desk = await event.manager();
  await press(desk, /^Dov$/);
  await sees(desk, "Withdraw, and void their results");
  await press(desk, "Withdraw, and keep their results");
  await closed(desk);
  await sees(desk, "A walkover counts as 7-0.");
  const { matches } = await event.state();
  assert.equal(matches.filter(({ score }) => score === "w/o").length, 3);
});
