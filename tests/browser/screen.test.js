// What is pinned up or shown across a room, and what a phone makes of awkward names.

import assert from "node:assert/strict";
import test from "node:test";
import { openClub, PHONE, SCREEN } from "./club.js";
import { longNames, longPairs, play, startCup } from "./crowd.js";
import { startEvent } from "./day.js";
import { eventually, fitsTheScreen, press, sees } from "./steps.js";

const SMALL_SCREEN = { width: 1280, height: 720 };
/** In pixels: what is inside the margins of A4. */
const A4 = { width: 688, height: 1016 };

/** Runs in a page. Gives the text of each box that meets another, spills, or leaves its frame. */
function faultyBoxes([frameSelector, boxSelector]) {
  return [...document.querySelectorAll(frameSelector)].flatMap((frame) => {
    const boxes = [...frame.querySelectorAll(boxSelector)];
    const edges = (element) => element.getBoundingClientRect();
    const meet = (a, b) =>
      a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const spills = (part) => part.scrollWidth > part.clientWidth + 1;
    const isFaulty = (box) =>
      boxes.some((other) => other !== box && meet(edges(box), edges(other))) ||
      [box, ...box.querySelectorAll("*")].some(spills) ||
      box.scrollHeight > box.clientHeight + 1 ||
      edges(box).right > edges(frame).right + 1 ||
      edges(box).bottom > edges(frame).bottom + 1;
    return boxes.filter(isFaulty).map((box) => box.textContent);
  });
}

async function openScreen(club) {
  const screen = await (await club.device({ viewport: SMALL_SCREEN })).newPage();
  await screen.clock.install();
  await screen.goto("/events/1");
  await screen.locator(".so-far .open").waitFor();
  return screen;
}

/** Turns through the pages once, checks that each can be read, and gives what `read` finds on each. */
async function everyPage(screen, read) {
  const { height } = screen.viewportSize();
  await screen.clock.runFor(100);
  const found = [];
  for (let left = await screen.locator(".so-far .sheet").count(); left > 0; left--) {
    await fitsTheScreen(screen);
    const boxes = [".sheet.open", ".fixture, .standings, .card"];
    assert.deepEqual(await screen.evaluate(faultyBoxes, boxes), []);
    const sizes = await screen
      .locator(".open :is(.fixture > span, tbody th, .name)")
      .evaluateAll((names) => names.map((name) => parseFloat(getComputedStyle(name).fontSize)));
    assert(Math.min(...sizes) >= height / 45, `${sizes}`);
    found.push(await screen.locator(".so-far .open").evaluate(read));
    await screen.clock.fastForward(12_000);
  }
  return found;
}

for (const [what, names, played] of [
  ["21 players", longNames(21), 21],
  ["40 players", longNames(40), 12],
  ["64 players", longNames(64), 2],
  ["8 pairs", longPairs(8), 8],
  ["32 short names", Array.from({ length: 32 }, (_, at) => `Ada ${at}`), 2],
]) {
  test(`a bracket of ${what} has every name whole, on the screen and on A4`, async (t) => {
    const club = await openClub(t);
    await startCup(club, names, played);
    const missing = (texts) => names.filter((name) => !texts.join().includes(name));
    const screen = await openScreen(club);
    assert.deepEqual(missing(await everyPage(screen, (sheet) => sheet.textContent)), []);

    await screen.setViewportSize(A4);
    await screen.emulateMedia({ media: "print" });
    await screen.goto("/api/events/1/results.html");
    assert.deepEqual(await screen.evaluate(faultyBoxes, [".bracket", ".tie"]), []);
    assert.deepEqual(missing(await screen.locator(".tie").allTextContents()), []);
    const parts = await screen
      .locator(".bracket")
      .evaluateAll((all) => all.map((part) => part.getBoundingClientRect().toJSON()));
    assert(parts[0].bottom <= A4.height, "The first part is on the page that has the title.");
    assert(parts.every(({ height }) => height <= A4.height));
  });
}

test("the screen shows eight blocks in order, and fills each page at both sizes", async (t) => {
  const club = await openClub(t);
  await play(await startEvent(club, { names: longNames(64), blocks: 8, qualify: 2, lawns: 8 }), 4);
  for (const viewport of [SMALL_SCREEN, SCREEN]) {
    const screen = await openScreen(club);
    await screen.setViewportSize(viewport);
    await sees(screen, "Golf croquet, 13-point game, first to 7. Ranked by: wins,");
    await sees(screen, "Played");
    assert.equal(await screen.locator(".standings p:visible").count(), 0);
    const pages = await everyPage(screen, (sheet) => {
      const area = (element) => element.offsetWidth * element.offsetHeight;
      const tables = [...sheet.querySelectorAll(".standings")];
      tables.sort((a, b) => a.offsetTop - b.offsetTop || a.offsetLeft - b.offsetLeft);
      return {
        letters: tables.map((table) => table.querySelector("h3").firstChild.data.at(-1)).join(""),
        fill: tables.reduce((sum, table) => sum + area(table), 0) / area(sheet),
      };
    });
    assert.equal(pages.map(({ letters }) => letters).join(""), "ABCDEFGH");
    for (const { fill } of pages) assert(fill > 0.75, `${fill}`);
  }
});

test("a table that is too long for the screen goes on over its pages", async (t) => {
  const club = await openClub(t);
  const [names, stages] = [longPairs(30), [{ name: "Swiss", kind: "swiss", rounds: 3 }]];
  const event = await startEvent(club, { game: "rps", names, stages, lawns: 6 });
  const pages = await everyPage(await openScreen(club), (sheet) =>
    [...sheet.querySelectorAll("tbody th")].map((cell) => cell.textContent),
  );
  const [{ rows }] = (await event.state()).blocks;
  assert.deepEqual(
    pages.flat(),
    rows.map(({ name }) => name),
  );
});

test("a printout says what is played, and has a Print button that stays off the paper", async (t) => {
  const club = await openClub(t);
  const by_round = { final: { length: "19-point", best_of: 1 } };
  await startEvent(club, { best_of: 3, stages: [{ name: "Cup", kind: "knockout", by_round }] });
  const page = await club.open("/api/events/1/draw.html");
  await sees(page, "first to 7, best of 3. Final: 19-point game, first to 10, one game.");
  await page.evaluate(() => (window.print = () => (document.title = "Printed")));
  await press(page, "Print");
  assert.equal(await page.title(), "Printed");
  await page.emulateMedia({ media: "print" });
  assert.equal(await page.locator("button:visible").count(), 0);
});

/** Runs in a page. Gives each text in which a number is drawn before the Hebrew that it follows. */
function turnedTexts() {
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  const [seen, turned] = [[], []];
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const edges = (at) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return range.getBoundingClientRect();
    };
    for (const { index, 0: text } of node.data.matchAll(/[א-ת][^\p{L}\d]+\d/gu)) {
      const [name, number] = [edges(index), edges(index + text.length - 1)];
      if (!name.width) continue;
      seen.push(node.data);
      if (number.top < name.bottom - 5 && number.left < name.left) turned.push(node.data);
    }
  }
  return { hasAny: seen.length > 0, turned };
}

test("a right-to-left name does not turn the score beside it round", async (t) => {
  const club = await openClub(t);
  const names = ["דוד לוי", "שרה כהן", "אבי גל"];
  const event = await startEvent(club, { name: "יום המועדון", names });
  for (const {
    id,
    names: [first, second],
  } of (await event.state()).matches) {
    const beatsNext = names[(names.indexOf(first) + 1) % 3] === second;
    await event.act({ type: "result", match: id, score: beatsNext ? `7-${id}` : `${id}-7` });
  }
  const page = await club.open("/events/1");
  await eventually(() => page.evaluate(turnedTexts), { hasAny: true, turned: [] });
  await page.goto("/api/events/1/results.html");
  assert.deepEqual(await page.evaluate(turnedTexts), { hasAny: true, turned: [] });
});

test("no public page is wider than a phone, whatever the names", async (t) => {
  const club = await openClub(t);
  const word = "Wolfeschlegelsteinhausenbergerdorffwelchevoralternwaren";
  const event = await startEvent(club, { name: word, names: [word, ...longPairs(1)], best_of: 3 });
  const [{ game }] = (await event.state()).lawns;
  const doubles = await club.newGame({ players: [[word, "Ann"], longNames(2)] });
  await doubles.act(...[..."121212121212"].map((side) => ({ type: "point", side: Number(side) })));
  const rules = `name = "Words"\n[[moves]]\nname = "${word}"\nbeats = ["cat"]\n[[moves]]\nname = "cat"`;
  const hand = await club.newGame({ game: undefined, rules });
  await hand.act({ type: "round", moves: [word, "cat"] });

  const phone = await (await club.device()).newPage();
  for (const [path, text] of [
    ["/", `${word}: `],
    [`/games/${game}`, `${word} · Lawn 1 · Block A · Golf croquet · 13-point game · best of 3`],
    [`/games/${doubles.id}`, "Hoops"],
    [`/games/${hand.id}`, "beats cat"],
    ["/events/1", "Ranked by"],
    ["/events/1/draw", "Ranked by"],
    ["/events/1/tables", "Ranked by"],
    ["/events/1/player", "Tap your name"],
  ]) {
    await phone.goto(path);
    await sees(phone, text);
    assert.equal(
      await phone.evaluate(() => document.documentElement.scrollWidth),
      PHONE.width,
      path,
    );
    assert.deepEqual(await phone.evaluate(faultyBoxes, ["main", ".who"]), [], path);
    const scrolling = await phone
      .locator(".history")
      .evaluateAll((all) => all.filter((own) => own.scrollWidth > own.clientWidth).length);
    assert.equal(scrolling, 0, path);
    assert.equal(await phone.locator(".move-icon").count(), 0, "No move goes by its number.");
  }
});
