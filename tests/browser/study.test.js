// Learning, playing and judging, as a pupil does them on a small phone.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { accessible } from "./access.js";
import { openClub } from "./club.js";
import { cutOff, eventually, press, sees, tap, touch, TOUCH } from "./steps.js";

const RULES = `name = "<b>Zoo</b>"
moves = [
  { name = "🐈 cat", beats = ["mose"] },
  { name = "mouse", beats = [] },
]`;

const follow = (page, name) => tap(page.getByRole("link", { name, exact: true }));
const selected = (box) => box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));

const upload = (page, buffer) =>
  page.locator("[type=file]").setInputFiles({ name: "class.txt", mimeType: "text/plain", buffer });

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
  return readFileSync(await file.path(), "utf8");
}

test("a class learns a game, mends rules of its own, and takes them to the other pages", async (t) => {
  const page = await (await openClub(t)).open("/");
  await follow(page, "Learn");
  await sees(page, "Never throw metal.");
  assert(await page.locator(".ring img").evaluate((it) => it.decode().then(() => it.naturalWidth)));
  await accessible(page);
  await page.getByRole("combobox").selectOption("croquet");
  await sees(page, "no mix of moves");

  await page.getByRole("combobox").selectOption("own");
  await sees(page, "The rules are in order.");
  const box = page.getByRole("textbox");
  await box.fill(RULES);
  await press(page, "Use these rules");
  await press(page, "Go to line 3");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Shift+ArrowRight");
  assert.equal(await selected(box), "m");
  await accessible(page);
  await upload(page, Buffer.from(`\ufeff${RULES.replace("mose", "mouse")}`, "utf16le"));
  await sees(page, "Always throw 🐈 cat");

  await press(page, "Slovensky");
  await page.reload();
  await page.getByRole("heading", { name: "<b>Zoo</b>" }).waitFor();
  await follow(page, "Hrať");
  await press(page, "Mouse");
  await sees(page, "Vyhráva počítač.");
  await follow(page, "Vyhodnotiť");
  await page.getByRole("textbox").fill("🐈 cat, mouse");
  await press(page, "Vyhodnotiť zápisy");
  await sees(page, "Turnaj vyhral 1. hráč.");
});

test("a match outlasts a double tap, a lost signal, a reload and a restart", async (t) => {
  const club = await openClub(t);
  const page = await club.open("/play?game=rps", TOUCH);
  const kept = () => page.evaluate(() => JSON.parse(localStorage["referee:study:match:rps"]));
  await touch(page.getByRole("button", { name: "Rock" }), 250);
  await sees(page, "Round 2 of 16");
  assert.deepEqual((await kept()).throws, [0]);
  await accessible(page);

  await cutOff(page);
  await press(page, "Paper");
  await sees(page, "Your move is kept");
  await club.kill();
  await club.start();
  await page.unrouteAll();
  await sees(page, "Round 3 of 16");
  await page.reload();
  for (let round = 3; round <= 16; round++) {
    await sees(page, `Round ${round} of 16`);
    await press(page, "Rock");
  }
  await sees(page, "Your habits");
  await accessible(page);

  const verdict = await page.locator(".final").textContent();
  await follow(page, "See the scorecard");
  const record = (await page.getByRole("textbox").inputValue()).trim();
  assert.equal(record.replace(/(.)./g, "$1"), "RP".padEnd(16, "R"));
  assert.equal(club.run("judge", "rps", record, "--summary"), `${verdict}\n`);
  await sees(page, "The exercise's answer");
});

test("an upload is judged around its fault, and downloads as the command prints it", async (t) => {
  const club = await openClub(t);
  const page = await club.open("/judge?lang=sk");
  await page.getByRole("textbox").waitFor();
  await upload(page, Buffer.from("VPKOVPKV\r\nPV0K\r\npv vo ok\r\n"));
  await sees(page, "Vyhodnotené zápisy: 2. Zápisy s chybou: 1.");
  await press(page, "Prejsť na riadok 2");
  assert.equal(await selected(page.getByRole("textbox")), "0");
  await page.keyboard.type("O");
  await press(page, "Vyhodnotiť zápisy");
  await sees(page, "Zápisy s chybou: 0.");

  const file = join(club.folder, "class.txt");
  writeFileSync(file, await page.getByRole("textbox").inputValue());
  assert.equal(await download(page, "Text"), club.run("judge", "prvok", file));
  await tap(page.getByText("Riadok 2"));
  const picture = await download(page, "Stiahnuť priebeh hry");
  assert.equal(picture, club.run("judge", "prvok", "PVOK", "--format", "svg"));
  await accessible(page);

  await page.getByRole("combobox").first().selectOption("croquet");
  await upload(page, Buffer.from("\x8eofia\nBea\n1\nH\n<i>Ada\nBea\n1\nH\n", "latin1"));
  await sees(page, "s kódovaním UTF-8");
  await press(page, "English");
  await eventually(
    () => page.locator(".judged summary span").allTextContents(),
    ["<i>Ada 1 Bea 0. <i>Ada is winning."],
  );
  await upload(page, Buffer.alloc(5 << 20, "H"));
  await sees(page, "This file is too large.");
});

test("a page shows no answer to an earlier input, and one tab undoes nothing of another", async (t) => {
  const page = await (await openClub(t)).open("/judge?game=croquet");
  await page.getByRole("textbox").fill("Ada\nBea\n6\n121212");
  await press(page, "Give the verdicts");
  await sees(page, "Next: hoop 7");
  await tap(page.getByText("How the game is played"));
  await page.getByRole("spinbutton").first().fill("4");
  await sees(page, "You have made a change");
  assert.equal(await page.getByText("Next: hoop").count(), 0);
  await press(page, "Give the verdicts");
  await sees(page, "Next: hoop 1");

  await page.goto("/play?game=rps");
  await sees(page, "Round 1 of 16");
  const other = await page.context().newPage();
  await other.goto("/play");
  for (const round of [2, 3]) {
    await press(other, "Rock");
    await sees(other, `Round ${round} of 16`);
  }
  await press(page, "Paper");
  await sees(page, "Round 3 of 16");
});
