// What players find on their own phones, with no key.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openClub } from "./club.js";
import { startEvent } from "./day.js";
import { cutOff, eventually, fitsTheScreen, press, sees, tap } from "./steps.js";

const NAMES = ["Anastázia", "Bartolomej", "Ľubomíra", "Maximilián", "<b>Svetozár", "Žofia"].flatMap(
  (first) =>
    ["Hviezdoslavová-Országhová", "Kráľ", "Novohradská", "Šťastný"].map(
      (last) => `${first} ${last}`,
    ),
);

const follow = (page, name) => tap(page.getByRole("link", { name }));
const heading = (page) => page.locator(".prospect h3").textContent();
const fitsAPhone = async (page) =>
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);

async function finish(event, count) {
  for (let played = 0; played < count; played++) {
    const seat = (await event.state()).lawns.find(({ match }) => match);
    await event.act({ type: "result", match: seat.match, score: `7-${played % 7}` });
  }
}

/** What the manager's own list of lawns and queue says of a player. */
function expected({ matches, queue }, name) {
  const isTheirs = ({ names }) => names.includes(name);
  const on = matches.find((match) => match.status === "in_progress" && isTheirs(match));
  const ahead = queue.findIndex((id) => isTheirs(matches[id - 1]));
  const waits = ["You are first", "1 match is ahead"][ahead] ?? `${ahead} matches are ahead`;
  const { names } = on ?? matches[queue[ahead] - 1];
  const colours = names[0] === name ? /Blue.*Black/i : /Red.*Yellow/i;
  const opponent = names.find((own) => own !== name);
  return [on ? `on now at lawn ${on.lawn}` : waits, `Against: ${opponent}`, colours];
}

test("each of 24 players finds their next game in two taps", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { names: NAMES, blocks: 4, qualify: 2, lawns: 4 });
  await finish(event, 9);
  const state = await event.state();
  const phone = await club.open("/events/1");
  for (const name of NAMES) {
    await phone.evaluate(() => localStorage.clear());
    await phone.goto("/events/1");
    await follow(phone, "When do I play?");
    await press(phone, name);
    for (const text of expected(state, name))
      await phone.locator(".prospect").getByText(text).first().waitFor();
    await fitsAPhone(phone);
  }

  const name = NAMES.at(-1);
  await phone.reload();
  await finish(event, 12);
  await sees(phone, expected(await event.state(), name)[0]);
  await sees(phone, /Block \w: (sharing )?place \d/);
  await sees(phone, /(Won 7–\d|Lost \d–7) · Block/);

  await cutOff(phone);
  await event.act({ type: "pause", name });
  await sees(phone, "may be out of date");
  await phone.unrouteAll();
  await eventually(() => heading(phone), "You are paused");

  await follow(phone, "The draw");
  await eventually(() => phone.locator(".match-list li").count(), 60);
  await sees(phone, "This has not been drawn yet.");
  await fitsAPhone(phone);
  await follow(phone, "Cross-tables");
  await eventually(() => phone.locator(".cross-table td").filter({ hasText: "7" }).count(), 42);
  await fitsAPhone(phone);

  await event.act({ type: "rename", name, to: "Zoe" });
  await follow(phone, "When do I play?");
  await press(phone, "Zoe");
  await sees(phone, "You are paused");
});

test("a Swiss of pairs at desks is told in Slovak, and its wide table becomes a list", async (t) => {
  const club = await openClub(t);
  const names = Array.from({ length: 9 }, (_, at) => `${NAMES[at]} & ${NAMES[at + 12]}`);
  const stages = [{ name: "Swiss", kind: "swiss", rounds: 2 }];
  const event = await startEvent(club, { game: "rps", names, stages, lawns: 1 });
  const phone = await club.open("/events/1/player", { locale: "sk" });
  await press(phone, NAMES[20]);
  await sees(phone, "V 1. kole máte voľno");
  await press(phone, "Vybrať iné meno");
  await press(phone, NAMES[12]);
  await sees(phone, "Teraz hráte pri stole 1");
  await sees(phone, `Vaša dvojica: ${names[0]}`);
  assert.equal(await phone.locator(".ball").count(), 0);
  await event.act({ type: "result", match: 1, score: "w/o", winner: 1 });
  await sees(phone, "2. kolo ešte nie je rozlosované");
  await fitsAPhone(phone);
  await follow(phone, "Krížové tabuľky");
  await sees(phone, `${(await event.state()).matches[0].names[1]}: `);
  await fitsAPhone(phone);
});

test("a knockout's player waits for an opponent, and ends with a place", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { names: NAMES.slice(0, 3), blocks: 0 });
  const phone = await club.open("/events/1/draw");
  await eventually(() => phone.locator(".fixture").count(), 2);
  await fitsAPhone(phone);
  await follow(phone, "When do I play?");
  await press(phone, NAMES[0]);
  await sees(phone, "Your opponent is not known yet");
  await sees(phone, `Against: Winner of 1 (${NAMES[1]} – ${NAMES[2]})`);
  await finish(event, 2);
  await sees(phone, "The event is over");
  await sees(phone, "The whole event: place 1");
});

test("the clubhouse screen shows who is next, and the way to the players' page", async (t) => {
  const club = await openClub(t, undefined, ["--lan"]);
  const event = await startEvent(club, { names: NAMES, blocks: 4, lawns: 4 });
  const screen = await club.open("/events/1", { viewport: { width: 1280, height: 720 } });
  const { queue, matches } = await event.state();
  const coming = queue.slice(0, 6).map((id) => matches[id - 1].names.join(" – "));
  await eventually(() => screen.locator(".coming li").allTextContents(), coming);
  await screen.locator(".players-code .qr").waitFor();
  await fitsTheScreen(screen);
  await follow(screen, "When do I play?");
  await sees(screen, "Tap your name");
});
