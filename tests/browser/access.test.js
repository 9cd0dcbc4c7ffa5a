// Every page and dialog, as axe sees it and as a small phone shows it, in both languages and both schemes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { accessible } from "./access.js";
import { MANAGER_KEY, openClub, SCREEN } from "./club.js";
import { startEvent } from "./day.js";
import { tap } from "./steps.js";

const LONG = [
  "Žofia Kvetoslava Hviezdoslavová",
  "Maximilián Bartolomej Štefánik",
  "Wolfeschlegelsteinhausenbergerdorff",
  "عبد الرحمن بن خلدون",
  "Ada",
  "Cyr",
];
const VIEWS = [
  { locale: "en-GB", colorScheme: "light", viewport: SCREEN },
  { locale: "sk", colorScheme: "dark" },
];

/** Opens each path in each view, once `ready` is on it. */
async function checkPages(club, pages) {
  for (const view of VIEWS) {
    const page = await (await club.device(view)).newPage();
    for (const [path, ready] of pages) {
      await page.goto(path);
      await page.locator(ready).first().waitFor();
      await accessible(page);
    }
  }
}

/** Opens the dialog of each control in turn. */
async function checkDialogs(page, controls) {
  for (const control of controls) {
    await tap(page.locator(control).first());
    await page.locator("dialog").waitFor();
    await accessible(page);
    await page.keyboard.press("Escape");
  }
}

async function dayInPlay(club, fields) {
  const roster = LONG.map((name, at) => ({
    name,
    handicap: at,
  }));
  const name = "Majstrovstvá Banskobystrického samosprávneho kraja";
  const event = await startEvent(club, { name, names: LONG, roster, ...fields });
  await event.act({ type: "result", match: 1, score: "7-4" });
  return event;
}

test("the pages of single games", async (t) => {
  const club = await openClub(t);
  const croquet = await club.newGame({
    names: LONG.slice(0, 2),
    extra_strokes: [1, 2],
    best_of: 3,
  });
  const hand = await club.newGame({ names: LONG.slice(2, 4), game: "prvok" });
  await croquet.act({ type: "point", side: 1 });
  await hand.act({ type: "round", moves: ["V", "O"] });
  await checkPages(club, [
    ["/manage", ".empty a"],
    ["/games/9", ".empty a"],
    ["/games/1/score", ".empty a"],
    ["/", ".card"],
    ["/games/1", ".score"],
    ["/games/2", ".score"],
    [croquet.link, ".pad button"],
    [hand.link, ".pad button"],
    [`/manage#key=${MANAGER_KEY}`, ".game-list .score"],
    ["/events/new", "form"],
  ]);
  const desk = await club.open(`/manage#key=${MANAGER_KEY}`);
  await checkDialogs(
    desk,
    ["Correct", "Scorer’s link", "Open a backup", "Stop Referee"].map(
      (name) => `button:has-text("${name}")`,
    ),
  );
  await checkDialogs(await club.open(croquet.link), ['button:has-text("More")']);
});

test("the pages and printouts of an event", async (t) => {
  const club = await openClub(t);
  const event = await dayInPlay(club, { blocks: 2, qualify: 2, play: "handicap" });
  const { lawns } = await club.api("/events/1/keys");
  await checkPages(club, [
    ["/events/1", "table"],
    ["/events/1/player", "main button"],
    ["/events/1/draw", "main li"],
    ["/events/1/tables", "main h2"],
    [lawns[0].link, ".pad button"],
    [`/events/1/manage#key=${MANAGER_KEY}`, "table"],
    ["/events/1/codes", "main img"],
  ]);
  const phone = await club.open("/events/1/player", VIEWS[1]);
  await tap(phone.getByRole("button", { name: LONG[0] }));
  await phone.locator(".prospect").waitFor();
  await accessible(phone);

  const desk = await club.open(`/events/1/manage#key=${MANAGER_KEY}`, VIEWS[1]);
  await checkDialogs(
    desk,
    ["all:2", "player:", "change:", "end:"].map((key) => `[data-key^="${key}"]`),
  );
  for (const { id } of (await event.state()).matches.slice(1)) {
    await event.act({ type: "result", match: id, score: `7-${id % 7}` });
  }
  await event.act({ type: "advance" });
  await desk.locator(".elsewhere li").first().waitFor();
  await accessible(desk);
  await checkPages(club, [
    ["/events/1", "main svg, main .bracket"],
    ...["draw", "results", "cards"].map((name) => [`/api/events/1/${name}.html`, "h1"]),
  ]);
});

test("a fault would be found", async (t) => {
  const page = await (await openClub(t)).open("/");
  await page.locator(".empty").waitFor();
  await page.evaluate(() => document.querySelector("img").removeAttribute("alt"));
  await assert.rejects(accessible(page), /image-alt/);
});
