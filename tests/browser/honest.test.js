// A page says what is so: of a restored server, of a killed browser, of a link and of a match.

import assert from "node:assert/strict";
import { renameSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { chromium } from "playwright-core";
import { LAUNCH, MANAGER_KEY, openClub, PHONE, SCREEN } from "./club.js";
import { closed, openMatch, startEvent } from "./day.js";
import {
  choose,
  cutOff,
  eventually,
  fitsTheScreen,
  hasTables,
  holds,
  openScorer,
  press,
  sees,
  showsScore,
  takeOver,
  tap,
  tapHoops,
} from "./steps.js";

const badge = (page) => page.locator(".badge").textContent();
const manager = (club) => club.open(`/manage#key=${MANAGER_KEY}`, { viewport: SCREEN });

test("a phone notices a server that is behind, and offers its hoops again", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await openScorer(club, game);
  await tapHoops(page, "11");
  await holds(game, "2-0", 2);
  const restore = await club.backUp();
  await tapHoops(page, "11");
  await holds(game, "4-0", 4);
  await restore();
  await sees(page, "The server has lost taps");
  assert.deepEqual(await page.locator("dialog .score").allTextContents(), ["4–0", "2–0"]);
  await press(page, "Decide later");
  assert.equal(await badge(page), "Not saved");
  await page.goto("/");
  await press(page, "Send them again");
  await holds(game, "4-0", 4);
});

test("a phone keeps what a restored server lacks, however long ago it was played", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await openScorer(club, game);
  const restore = await club.backUp();
  await tapHoops(page, "112");
  await holds(game, "2-1", 3);
  await sees(page, "All saved");
  await page.goto("about:blank");
  await restore();
  await page.clock.setSystemTime(Date.now() + 3 * 24 * 60 * 60 * 1000);
  await page.goto("/");
  await press(page, "Send them again");
  await holds(game, "2-1", 3);
});

test("an undo that a restored server has lost is asked about, though another phone scored on", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await openScorer(club, game);
  await tapHoops(page, "11");
  await holds(game, "2-0", 2);
  const restore = await club.backUp();
  await press(page, "Undo");
  await holds(game, "1-0", 3);
  await sees(page, "All saved");
  await page.goto("about:blank");
  await restore();
  await game.act({ type: "point", side: 2 });
  await page.goto("/");
  await sees(page, "The server has lost taps");
});

test("taps in storage that is slow to open are sent once it does", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await openScorer(club, game);
  await page.route("**/actions", (route) => route.abort());
  await tapHoops(page, "121");
  await sees(page, "3 not sent");
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.addInitScript(() => {
    const open = indexedDB.open.bind(indexedDB);
    indexedDB.open = (...given) => {
      const [request, late] = [open(...given), {}];
      window.letOpen = () => Object.assign(late, { result: request.result }).onsuccess();
      return late;
    };
  });
  await page.goto("/games/1/score");
  await sees(page, "This browser cannot store taps");
  assert.notEqual(await badge(page), "All saved");
  await page.evaluate(() => window.letOpen());
  await holds(game, "2-1", 3);
  await sees(page, "All saved");
});

test("a lawn's phone gives a restored event back both its matches", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { first_to: 3, lawns: 1 });
  const phone = await event.phone(1);
  const restore = await club.backUp();
  await tapHoops(phone, "1211");
  await press(phone, "Next match:");
  await tapHoops(phone, "22");
  await sees(phone, "All saved");
  await restore();
  const scores = () => phone.locator("dialog .score").allTextContents();
  for (const lost of ["3–1", "0–2"]) {
    await eventually(scores, [lost, "0–0"]);
    await press(phone, "Send them again");
  }
  const played = async () => (await event.state()).matches.slice(0, 2).map(({ score }) => score);
  await eventually(played, ["3-1", "0-2"]);
  await showsScore(phone, "0-2");
  await sees(phone, "All saved");
  await tapHoops(phone, "1");
  await eventually(played, ["3-1", "1-2"]);
});

test("taps with no signal outlive a browser that is killed", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const options = { ...LAUNCH, baseURL: club.address, viewport: PHONE, locale: "en-GB" };
  const launch = () => chromium.launchPersistentContext(join(club.folder, "profile"), options);
  const killed = await launch();
  const page = await killed.newPage();
  await page.goto(game.link);
  await hasTables(page);
  await killed.setOffline(true);
  await tapHoops(page, "121");
  const system = await killed.browser().newBrowserCDPSession();
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  await sees(page, "2–1, 3 not sent");
  for (const { id } of processInfo) process.kill(id, "SIGKILL");
  await killed.close();

  const again = await launch();
  try {
    await (await again.newPage()).goto("/games/1/score");
    await holds(game, "2-1", 3);
  } finally {
    await again.close();
  }
});

test("at a new address, a page asks whether the score still stands", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await openScorer(club, game);
  await tapHoops(page, "1121");
  await holds(game, "3-1", 4);
  await page.goto(club.address.replace("127.0.0.1", "localhost") + game.link);
  await press(page, "Take over the scoring");
  await sees(page, "Is 3–1 still the score?");
});

test("a replaced link says so at once, and overwrites no good key", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const old = await openScorer(club, game);
  const { link } = await club.api("/games/1/key", {});
  await old.reload();
  await sees(old, "This link no longer scores");
  await sees(await club.open(game.link), "This link no longer scores");

  const page = await club.open(link);
  await sees(page, "All saved");
  await page.goto(game.link);
  await tapHoops(page, "1");
  await holds(game, "1-0", 1);

  const desk = await manager(club);
  await sees(desk, "New game");
  await desk.goto("/manage#key=an-old-one");
  await sees(desk, "That link is an old one");
  await sees(desk, "New game");
});

test("with no signal, time ends the game, the language changes, and the next match is scored", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const phone = await event.phone(1);
  await hasTables(phone);
  await phone.context().setOffline(true);
  await tapHoops(phone, "12");
  await choose(phone, "Call time");
  await press(phone, "Confirm");
  await sees(phone, "The next hoop decides");
  await choose(phone, "Slovensky");
  await showsScore(phone, "1-1");
  await tapHoops(phone, "2");
  await sees(phone, "Vypršal čas");
  await sees(phone, "Tento výsledok ešte nie je odoslaný");
  await fitsTheScreen(phone);

  await phone.context().setOffline(false);
  await sees(phone, "Ďalší zápas:");
  await phone.context().setOffline(true);
  await press(phone, "Ďalší zápas:");
  await tapHoops(phone, "11");
  await sees(phone, "2–0, 2 neodoslané");
  await phone.context().setOffline(false);
  const played = async () => (await event.state()).matches.slice(0, 2).map(({ score }) => score);
  await eventually(played, ["1-2t", "2-0"]);
});

test("a hand game's moves change language with no signal", async (t) => {
  const club = await openClub(t);
  const page = await openScorer(club, await club.newGame({ game: "prvok" }));
  await page.context().setOffline(true);
  await choose(page, "Slovensky");
  await sees(page, "Oheň");
});

test("a best of three reads as a match on every page", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame({ best_of: 3 });
  const join = (...score) => ({ type: "join", score });
  await game.act(
    join(7, 4),
    { type: "next" },
    join(5, 6),
    { type: "time" },
    { type: "next" },
    join(6, 6),
  );
  const scorer = await openScorer(club, game);
  const pages = [scorer, await club.open("/"), await club.open("/games/1"), await manager(club)];
  for (const text of [
    "Game 3 · Next: hoop 3",
    "The next hoop decides the match",
    "Games: 7–4, 5–6t",
  ]) {
    for (const page of pages) await sees(page, text);
  }
  await takeOver(scorer);
  await cutOff(scorer.context());
  await tapHoops(scorer, "2");
  await sees(scorer, "Games: 7–4, 5–6t, 6–7");
  await scorer.context().unrouteAll();
  for (const page of pages) await sees(page, "Games: 7–4, 5–6t, 6–7");
  for (const page of pages.slice(0, 3)) await showsScore(page, "1-2");
});

test("the manager finds an old game, corrects it and hides it", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame({ names: ["Ľubica", "Bea"] });
  for (let count = 0; count < 50; count++) await club.newGame();
  const desk = await manager(club);
  await desk.getByLabel("Find a single game").fill("lubica");
  await eventually(() => desk.locator(".game-list .summary:visible").count(), 1);
  await press(desk, "Correct");
  await desk.getByLabel("Score, with").fill("1-4");
  await press(desk, "Save the result");
  await press(desk, "Save it anyway");
  await sees(desk, "Typed by the manager: 1–4");
  await press(desk, "Correct");
  await desk.getByLabel("Who can see it").selectOption("hidden");
  await sees(desk, "Only the manager can see it now");
  await tap(desk.getByText("Correct the names"));
  await desk.getByRole("dialog").getByLabel("Side 1").fill("Lucia");
  await press(desk, "Save the names");
  await closed(desk);
  await sees(desk, "Lucia – Bea");

  await sees(await club.open("/games/1"), "This is private");
  await desk.goto("/games/1");
  await showsScore(desk, "1-4");
  assert.equal((await desk.request.get("/api/games/1/log.json")).status(), 200);
  assert.equal((await game.state()).hidden, true);
});

test("the manager is told of taps that a lawn's phone holds, before typing over them", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const phone = await event.phone(1);
  await phone.route("**/actions", (route) => route.abort());
  await tapHoops(phone, "121");
  await phone.reload();
  await eventually(async () => (await club.api("/games/1/heard")).waiting, 3);
  const desk = await event.manager();
  await sees(desk, "Taps held on the phone: 3");
  await openMatch(desk, 1);
  await sees(desk, "Ask the scorer before you type a result");
});

test("a file that has gone is told to the scorer and the manager", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const [page, desk] = [await openScorer(club, game), await manager(club)];
  const [file, away] = ["club.db", "away.db"].map((name) => join(club.folder, name));
  await sees(desk, "New game");
  renameSync(file, away);
  for (const screen of [page, desk]) await sees(screen, "Nothing is being saved");
  assert.equal(await badge(page), "Not saved");
  await tapHoops(page, "1");
  renameSync(away, file);
  await holds(game, "1-0", 1);
});
