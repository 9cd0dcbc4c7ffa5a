// Each slip of a thumb, with real touches.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { openClub } from "./club.js";
import { closed, startEvent } from "./day.js";
import {
  cutOff,
  eventually,
  fitsTheScreen,
  GLANCE,
  holds,
  openScorer,
  sees,
  showsScore,
  TOUCH,
  touch,
  touchAt,
} from "./steps.js";

async function scoring(t, fields, options) {
  const club = await openClub(t);
  const game = await club.newGame(fields);
  const page = await openScorer(club, game, { ...TOUCH, ...options });
  const key = (name) => page.getByRole("button", { name }).last();
  const side = (number) => page.locator(`button[data-side="${number}"]`);
  async function choose(item, ...gaps) {
    await touch(key(/^(More|Viac)$/));
    await touch(key(item), ...gaps);
  }
  return { club, game, page, key, side, choose };
}

/** Waits until a stray tap would have arrived, and checks that none has. */
async function holdsOnly(game, score, actions) {
  await pause(GLANCE);
  await holds(game, score, actions);
}

test("a double tap scores one hoop and undoes one, and two that are meant are quick", async (t) => {
  const { game, key, side } = await scoring(t);
  for (const gaps of [[40], [90], [150], [100, 100]]) await touch(side(1), ...gaps);
  await holdsOnly(game, "4-0", 4);
  for (const gap of [40, 150]) await touch(key("Undo"), gap);
  await holdsOnly(game, "2-0", 6);
  await touch(side(2), 250, 250);
  await holdsOnly(game, "2-3", 9);
});

test("a held Enter scores one hoop", async (t) => {
  const { game, page, side } = await scoring(t);
  await side(1).focus();
  await page.keyboard.down("Enter");
  await pause(500);
  for (let repeat = 0; repeat < 5; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await holdsOnly(game, "1-0", 1);
});

for (const gap of [40, 150, 300]) {
  test(`a second tap after ${gap} ms falls through no control`, async (t) => {
    const { game, page, key, side, choose } = await scoring(t, {
      best_of: 3,
      extra_strokes: [1, 0],
    });
    await choose("Close", gap);
    await choose("Extra stroke", gap);
    await touch(side(1));
    await holdsOnly(game, "1-0", 2);
    await choose("Call time");
    await touch(key("Confirm"), gap);
    await sees(page, "Game 1 is over");
    await touch(key(/^Next game/), gap);
    await holdsOnly(game, "0-0", 4);

    await page.context().setOffline(true);
    await touch(side(2));
    await game.act({ type: "point", side: 1 });
    await page.context().setOffline(false);
    await touch(key("Keep this phone’s"), gap);
    await holdsOnly(game, "0-1", 7);
  });
}

test("a hand game's rounds are quick, and a half-chosen throw outlives nothing", async (t) => {
  const { game, page, key, choose } = await scoring(t, { game: "rps", first_to: 3, best_of: 3 });
  const throwKey = (name, move) =>
    page.getByRole("group", { name }).getByRole("button", { name: move });
  const chosen = () => page.locator('[aria-pressed="true"]').count();
  const middles = [];
  for (const control of [throwKey("Ada", "Rock"), throwKey("Bea", "Scissors")]) {
    const { x, y, width, height } = await control.boundingBox();
    middles.push({ x: x + width / 2, y: y + height / 2 });
  }
  for (const point of [...middles, ...middles]) await touchAt(page, point).then(() => pause(100));
  await holdsOnly(game, "2-0", 2);

  await touch(throwKey("Ada", "Paper"), 80);
  assert.equal(await chosen(), 1);
  await touch(key("Undo"));
  await eventually(chosen, 0);
  await touch(throwKey("Ada", "Paper"));
  await choose("Call time");
  await touch(key("Confirm"));
  await touch(key(/^Next game/));
  await touch(throwKey("Bea", "Rock"));
  await holdsOnly(game, "0-0", 5);
  assert.equal(await chosen(), 1);
});

test("undo asks before it reopens a match, in words that do not say Back", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { first_to: 1, lawns: 1 });
  const page = await event.phone(1, { ...TOUCH, locale: "sk" });
  await touch(page.locator('button[data-side="1"]'));
  await sees(page, "Ďalší zápas:");
  await touch(page.getByRole("button", { name: /^Vziať späť/ }), 100);
  await sees(page, "Znova otvoriť tento zápas?");
  await touch(page.getByRole("button", { name: "Zrušiť" }));
  await closed(page);
  await holdsOnly({ state: () => club.api("/games/1") }, "1-0", 1);
});

for (const locale of ["en", "sk"]) {
  test(`at 320×460, with long doubles names, nothing covers a key (${locale})`, async (t) => {
    const long = (name) => `${name} Podhradská-Vyskočilová`;
    const players = [["Alexandra", "Bohuslava"].map(long), ["Drahomíra", "Eleonóra"].map(long)];
    const fields = {
      players,
      names: players.map((pair) => pair.join(" & ")),
      best_of: 3,
      extra_strokes: [2, 2],
    };
    const viewport = { width: 320, height: 460 };
    const { game, page, choose } = await scoring(t, fields, { viewport, locale });
    await fitsTheScreen(page);
    await choose(/stroke by stroke|po úderoch/);
    for (const letter of "DO")
      await touch(page.getByRole("button", { name: new RegExp(`^${letter} `) }));
    await holdsOnly(game, "3-0", 2);
    await fitsTheScreen(page);
    const bottom = await page
      .locator(".stroke-keys button")
      .last()
      .evaluate((key) => key.getBoundingClientRect().bottom);
    assert(bottom <= (await page.locator(".undo").boundingBox()).y);
  });
}

test("when a stroke is refused, the main button keeps the strokes after it", async (t) => {
  const { game, page, key, choose } = await scoring(t, { extra_strokes: [0, 1] });
  await choose("Score stroke by stroke");
  await touch(key("S No hoop"));
  await cutOff(page.context());
  await choose("Extra stroke: Bea");
  for (const stroke of ["H Hoop", "S No hoop", "H Hoop"]) await touch(key(stroke));
  await page.context().unrouteAll();
  await sees(page, "Left out: extra stroke for Bea");
  await touch(page.locator("dialog .primary"));
  await holdsOnly(game, "0-2", 4);
});

test("joining late asks which ball is to play", async (t) => {
  const { game, page, key, choose } = await scoring(t);
  await choose("Score stroke by stroke");
  await choose("Join a game under way");
  for (const box of await page.getByRole("spinbutton").all()) await box.fill("3");
  await touch(key("Score from here"));
  await holdsOnly(game, "0-0", 0);
  await page.getByLabel("Next to play").selectOption("yellow");
  await touch(key("Score from here"));
  await sees(page, "To play: yellow");
  await touch(key("H Hoop"));
  await showsScore(page, "3-4");
});

test("a pull down is kept from the browser, which would reload the page", async (t) => {
  const { game, page } = await scoring(t);
  await page.evaluate(() => {
    window.moves = [];
    addEventListener("touchmove", ({ defaultPrevented }) => window.moves.push(defaultPrevented));
  });
  const screen = await page.context().newCDPSession(page);
  const send = (type, ...touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await send("touchStart", { x: 160, y: 260 });
  for (const y of [300, 380, 460]) await send("touchMove", { x: 160, y });
  await send("touchEnd");
  assert.deepEqual([...new Set(await page.evaluate(() => window.moves))], [true]);
  await holdsOnly(game, "0-0", 0);
});
