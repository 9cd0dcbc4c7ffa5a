import assert from "node:assert/strict";
import { test } from "node:test";
import { MANAGER_KEY, openClub, SCREEN } from "./club.js";
import { setTimeout as pause } from "node:timers/promises";
import {
  choose,
  eventually,
  fitsTheScreen,
  holds,
  openScorer,
  press,
  sees,
  showsScore,
  tap,
  tapHoops,
} from "./steps.js";

test("a 7-5 game is 12 taps on a phone, watchers follow, and the win can be undone", async (t) => {
  const club = await openClub(t);
  const board = await club.open("/", { viewport: SCREEN });
  await sees(board, "No games yet");
  const phone = await club.open(`/manage#key=${MANAGER_KEY}`);
  await sees(phone, "referee serve --lan");
  await phone.getByLabel("Side 1: blue and black").fill("Ada");
  await phone.getByLabel("Side 2: red and yellow").fill("Bea");
  await press(phone, "Start the game");
  await tap(phone.getByRole("link", { name: "Score on this device" }));
  const watcher = await club.open("/games/1");

  await tapHoops(phone, "12121");
  await sees(phone, "Next: hoop 6");
  for (const page of [phone, watcher, board]) await showsScore(page, "3-2");
  await fitsTheScreen(phone);
  await phone.setViewportSize({ width: 320, height: 480 });
  await tapHoops(phone, "2121211");
  for (const page of [phone, watcher, board]) await sees(page, "Ada has won");
  await fitsTheScreen(phone);
  await fitsTheScreen(board);
  assert.equal((await club.api("/games/1")).actions, 12);
  assert(!phone.url().includes("key"));

  await press(phone, "Undo hoop to Ada");
  await press(phone.getByRole("dialog"), "Undo");
  await press(phone, "Undo hoop to Ada");
  for (const page of [phone, watcher, board]) await showsScore(page, "5-5");
  await sees(watcher, "Next: hoop 11");
});

test("a game is started and scored by keyboard alone", async (t) => {
  const club = await openClub(t);
  const page = await club.open(`/manage#key=${MANAGER_KEY}`);
  async function tabTo(target) {
    await target.waitFor();
    for (
      let presses = 0;
      !(await target.evaluate((it) => it === document.activeElement));
      presses++
    ) {
      assert(presses < 20, `Tab never reaches ${target}`);
      await page.keyboard.press("Tab");
    }
  }
  await tabTo(page.getByLabel("Side 1: blue"));
  await page.keyboard.type("Ada");
  await page.keyboard.press("Tab");
  await page.keyboard.type("Bea\n");
  await tabTo(page.getByRole("link", { name: "Score on this device" }));
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("button", { name: /^Bea/ }));
  for (let hoop = 0; hoop < 7; hoop++) {
    await page.keyboard.press("Space");
    await pause(250);
  }
  await page.getByRole("status").getByText("Ada 0, Bea 7. Bea has won").waitFor();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await tabTo(page.getByRole("dialog").getByRole("button", { name: "Undo" }));
  await page.keyboard.press("Enter");
  await showsScore(page, "0-6");
});

test("a match is joined late, timed, continued and conceded", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame({ best_of: 3, extra_strokes: [0, 2] });
  const page = await openScorer(club, game);
  await choose(page, "Join a game under way");
  await page.getByRole("spinbutton", { name: "Ada" }).fill("4");
  await page.getByRole("spinbutton", { name: "Bea" }).fill("3");
  await press(page, "Score from here");
  await sees(page, "Next: hoop 8");
  await choose(page, "Extra stroke: Bea");
  await sees(page, "1 extra stroke");
  await choose(page, "Call time");
  await press(page, "Confirm");
  await sees(page, "Time was called");
  await fitsTheScreen(page);
  await press(page, /^Next game/);
  await showsScore(page, "0-0");
  await choose(page, "Ada concedes");
  await press(page, "Confirm");
  await sees(page, "Bea has won");
});

test("stroke by stroke names the next ball, with no signal too", async (t) => {
  const club = await openClub(t);
  const players = [
    ["Ann", "Abe"],
    ["Bea", "Bob"],
  ];
  const game = await club.newGame({ players, second_colours: true });
  const page = await openScorer(club, game);
  await choose(page, "Score stroke by stroke");
  await sees(page, "To play: green (Ann)");
  await eventually(
    () => page.evaluate(() => localStorage["referee:cache:nodes"].includes("stroke:S")),
    true,
  );
  await page.context().setOffline(true);
  await press(page, "S No hoop");
  await press(page, "D Two hoops");
  await sees(page, "To play: brown (Abe)");
  await showsScore(page, "0-2");
  await fitsTheScreen(page);
  await page.context().setOffline(false);
  await choose(page, "Score hoop by hoop");
  await tapHoops(page, "1");
  await holds(game, "1-2", 3);
});

test("a hand game says who won each round and why, in either language", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame({ game: "prvok", rounds: 2 });
  const page = await openScorer(club, game);
  const throws = (player, name) => press(page.getByRole("group", { name: player }), name);
  await throws("Ada", "Water");
  await throws("Bea", "Fire");
  await sees(page, "Ada wins the round");
  await sees(page, "Water puts out fire");
  await fitsTheScreen(page);
  await choose(page, "Slovensky");
  await sees(page, "Voda zahasí Oheň");
  await page.context().setOffline(true);
  await throws("Bea", "Kov");
  await throws("Ada", "Kov");
  await sees(page, "1–0, 1 neodoslaný");
  await sees(page, "Víťazom je Ada");
  await page.context().setOffline(false);
  await holds(game, "1-0", 2);
});

test("markup in a name stays text on every page", async (t) => {
  const club = await openClub(t);
  const names = ["<script>alert(1)</script>", "<img src=x>"];
  const game = await club.newGame({ names });
  await game.act({ type: "point", side: 2 });
  for (const path of ["/", "/games/1", game.link, `/manage#key=${MANAGER_KEY}`]) {
    const page = await club.open(path);
    for (const name of names) await sees(page, name);
    assert.equal(await page.locator("body script, img[src=x]").count(), 0);
    assert(!(await page.content()).includes(game.key));
  }
});

test("a page without its key or its game says so", async (t) => {
  const club = await openClub(t);
  await club.newGame();
  const page = await club.open("/manage");
  await sees(page, "This page is for the manager");
  await page.goto("/games/1/score");
  await sees(page, "Scoring needs the scorer’s link");
  await page.goto("/games/9");
  await sees(page, "There is no such game");
  await page.goto("/manage#key=an-old-one");
  await sees(page, "no longer works");
});

test("the start form takes doubles, Advantage and a rules file, and gives a backup", async (t) => {
  const club = await openClub(t);
  const page = await club.open(`/manage#key=${MANAGER_KEY}`);
  const group = (name) => page.getByRole("group", { name });
  await tap(page.getByText("More settings"));
  await page.getByLabel("Doubles").check();
  for (const [ball, name] of Object.entries({
    Blue: "Ann",
    Black: "Abe",
    Red: "Bea",
    Yellow: "Bob",
  })) {
    await page.getByRole("textbox", { name: ball, exact: true }).fill(name);
  }
  await group("Advantage").getByLabel("Side 1").fill("6");
  await group("Advantage").getByLabel("Side 2").fill("8");
  await press(page, "Start the game");
  await press(page, "Close");
  const { names, settings } = await club.api("/games/1");
  assert.deepEqual(names, ["Ann & Abe", "Bea & Bob"]);
  assert.deepEqual(settings.first_to, [6, 8]);

  await page
    .getByRole("combobox", { name: /^Game/ })
    .selectOption({ label: "Your own rules file…" });
  await page.locator("[type=file]").setInputFiles("examples/five-elements.toml");
  await page.getByRole("textbox", { name: "Side 1" }).fill("Cy");
  await page.getByRole("textbox", { name: "Side 2" }).fill("Di");
  await press(page, "Start the game");
  await press(page, "Close");
  await sees(page, "16 rounds");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    press(page, "Download a backup"),
  ]);
  assert.match(download.suggestedFilename(), /^referee-.*\.db$/);
});
