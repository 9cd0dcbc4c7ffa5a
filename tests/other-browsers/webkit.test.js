// The main journeys of `tests/browser`, in the engine that Safari and every iPhone use.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MANAGER_KEY, openClub, PHONE, SCREEN } from "../browser/club.js";
import { eventOf, NAMES } from "../browser/day.js";
import { openSignal } from "../browser/signal.js";
import { eventually, holds } from "../browser/steps.js";
import { openDevice } from "./webkit.js";

async function scoring(t, fields) {
  const club = await openClub(t);
  const game = await club.newGame(fields);
  const signal = await openSignal(t, club);
  const phone = await openDevice(t, signal.address, PHONE);
  await phone.open(game.link);
  await eventually(() => phone.read(() => "referee:cache:nodes" in localStorage), true);
  return { club, game, signal, phone };
}

test("a game is started, scored and undone, and a watcher follows", async (t) => {
  const club = await openClub(t);
  const phone = await openDevice(t, club.address, PHONE);
  await phone.open(`/manage#key=${MANAGER_KEY}`);
  await phone.fill("Side 1", "Ada");
  await phone.fill("Side 2", "Bea");
  await phone.press("Start the game");
  await phone.follow("Score on this device");
  const watcher = await openDevice(t, club.address, PHONE);
  await watcher.open("/games/1");

  await phone.tapHoops("12121");
  for (const device of [phone, watcher]) await device.showsScore("3-2");
  await phone.fitsItsWidth();
  await phone.tapHoops("1111");
  for (const device of [phone, watcher]) await device.sees("Ada has won");
  await phone.press("Undo");
  await phone.tap("dialog button", "Undo");
  for (const device of [phone, watcher]) await device.showsScore("6-2");
  assert.equal((await club.api("/games/1")).actions, 10);
});

test("taps with no signal survive a reload, and count once", async (t) => {
  const { game, signal, phone } = await scoring(t);
  await phone.tapHoops("12");
  await holds(game, "1-1", 2);
  signal.become("pages");
  await phone.tapHoops("112");
  await phone.sees("3–2, 3 not sent");
  await phone.reload();
  await phone.sees("3–2, 3 not sent");
  await holds(game, "1-1", 2);
  signal.become("good");
  await phone.sees("All saved");
  await holds(game, "3-2", 5);
});

test("a tap whose reply is lost counts once", async (t) => {
  const { game, signal, phone } = await scoring(t);
  signal.become("deaf");
  await phone.tapHoops("1");
  await holds(game, "1-0", 1);
  await phone.tapHoops("2");
  signal.become("good");
  await holds(game, "1-1", 2);
  await phone.sees("All saved");
});

test("a game played through a killed server ends right on every screen", async (t) => {
  const { club, game, phone } = await scoring(t);
  const board = await openDevice(t, club.address, SCREEN);
  await board.open("/");
  await phone.tapHoops("12");
  await board.showsScore("1-1");
  await club.kill();
  await phone.tapHoops("111111");
  await phone.sees("Ada has won");
  await board.sees("No connection");
  await club.start();
  await holds(game, "7-1", 8);
  for (const device of [phone, board]) await device.showsScore("7-1");
});

test("an event is set up and played, and the screen and a player follow", async (t) => {
  const club = await openClub(t);
  const event = eventOf(club);
  const desk = await openDevice(t, club.address, SCREEN);
  await desk.open(`/events/new#key=${MANAGER_KEY}`);
  await desk.fill("Name of the event", "Club day");
  await desk.fill("Players", NAMES.slice(0, 6).join("\n"));
  await desk.fill("Number of lawns", "2");
  await desk.press("See the draw");
  await desk.press("Start the event");
  await eventually(async () => (await club.api("/events")).events.length, 1);

  const { matches, lawns } = await event.state();
  const [tapped, typed] = lawns.map(({ match }) => matches[match - 1]);
  const scoreOf = async ({ id }) => (await event.state()).matches[id - 1].score;
  const player = await openDevice(t, club.address, PHONE);
  await player.open("/events/1");
  await player.follow("When do I play?");
  await player.press(typed.names[0]);
  await player.sees("on now at lawn 2");
  await player.fitsItsWidth();

  await desk.tap(`[data-key="all:${typed.id}"]`);
  await desk.fill("Score", "7-4");
  await desk.press("Save the result");
  await eventually(() => scoreOf(typed), "7-4");
  await player.sees("Won 7–4");

  const screen = desk;
  await screen.open("/events/1");
  for (const name of NAMES.slice(0, 6)) await screen.sees(name);
  const phone = await openDevice(t, club.address, PHONE);
  await phone.open((await club.api("/events/1/keys")).lawns[0].link);
  await phone.tapHoops("121");
  await screen.sees("Next: hoop 4");
  await screen.fitsItsWidth();
  await phone.tapHoops("11111");
  await eventually(() => scoreOf(tapped), "7-1");
  await phone.press("Next match");
  await phone.showsScore("0-0");
  await phone.fitsItsWidth();
});
