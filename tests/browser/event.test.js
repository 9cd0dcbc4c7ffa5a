import assert from "node:assert/strict";
import { test } from "node:test";
import { MANAGER_KEY, openClub, SCREEN } from "./club.js";
import { chooseSides, closed, eventOf, NAMES, openMatch, startEvent, typeResult } from "./day.js";
import { eventually, fitsTheScreen, press, sees, showsScore, tap, tapHoops } from "./steps.js";

test("a day goes from pasted names to the right champion", async (t) => {
  const club = await openClub(t);
  const event = eventOf(club);
  const desk = await club.open(`/manage#key=${MANAGER_KEY}`, { viewport: SCREEN });
  await tap(desk.getByRole("link", { name: "New event" }));
  await desk.getByLabel("Name of the event").fill("Club day");
  await desk.getByLabel("Players:").fill([...NAMES, "ada"].join("\n"));
  await desk.getByLabel("Number of lawns").fill("3");
  await press(desk, "See the draw");
  await sees(desk, "is there twice");
  await desk.getByLabel("Players:").fill(`${NAMES.join("\n")}\n\n`);
  await press(desk, "See the draw");
  await sees(desk, "11 players · 28 matches · then a knockout of 4");
  await desk.route("**/api/events", (route) => route.fetch().then(() => route.abort()), {
    times: 1,
  });
  await press(desk, "Start the event");
  await sees(desk, "The server does not answer");
  await press(desk, "Start the event");
  await sees(desk, "No phone heard yet");
  assert.equal((await club.api("/events")).events.length, 1);
  const screen = await club.open("/", { viewport: SCREEN });
  await tap(screen.getByRole("link", { name: "Club day: standings" }));
  await sees(screen, "<b>Kim");

  const phone = await event.phone(1);
  await tapHoops(phone, "1211111");
  await showsScore(phone, "6-1");
  await tapHoops(phone, "1");
  await sees(phone, "Next match:");
  await showsScore(phone, "7-1");
  await fitsTheScreen(phone);
  await press(phone, "Undo");
  await sees(phone, "has ended 7–1");
  await press(phone.getByRole("dialog"), "Undo");
  await eventually(async () => (await event.state()).lawns[0].match, 1);
  await tapHoops(phone, "21");
  await eventually(async () => (await event.state()).matches[0].score, "7-2");
  await press(phone, "Next match:");
  await showsScore(phone, "0-0");

  await press(desk, "Late entry");
  await desk.getByRole("dialog").getByLabel("Name").fill("Zoe");
  await tapHoops(phone, "2");
  await sees(screen, "Next: hoop 2");
  await press(desk, "Enter the player");
  await closed(desk);
  await tap(desk.getByRole("button", { name: "Hal", exact: true }));
  await press(desk, "Withdraw, and void");
  await sees(screen, "Hal (withdrawn)");

  // The better seed wins every other block match.
  const seed = (name) => [...NAMES, "Zoe"].indexOf(name);
  for (const { id, names, status } of (await event.state()).matches) {
    if (status === "won" || status === "void") continue;
    await event.act({
      type: "result",
      match: id,
      score: seed(names[0]) < seed(names[1]) ? "7-3" : "3-7",
    });
  }
  await sees(phone, "The manager has entered this match's result");
  await press(desk, "Draw the knockout");
  await press(desk, "Draw it now");
  await sees(screen, "Semi-finals");

  const { matches, blocks } = await event.state();
  const [, second, third] = blocks[1].rows.map(({ name }) => name);
  const between = (match) => match.names.includes(second) && match.names.includes(third);
  const wrong = matches.find(between);
  const semi = matches.find((match) => !match.block && match.names.includes(second));
  await typeResult(desk, semi.id, "7-5");
  await closed(desk);
  await typeResult(desk, wrong.id, wrong.names[0] === third ? "7-0" : "0-7");
  await sees(desk, `This changes who plays in: match ${semi.id}`);
  await press(desk, "Confirm");
  await closed(desk);

  for (const { id } of matches.filter(({ block }) => !block)) {
    const { names } = (await event.state()).matches[id - 1];
    await typeResult(desk, id, names[1] === third ? "4-7" : "7-4");
    await closed(desk);
  }
  for (const page of [desk, screen, phone]) await sees(page, `Champion: ${third}`);
  await fitsTheScreen(screen);
});

test("a tap queued for one game stays off the next, and a moved game says where", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const phone = await event.phone(1);
  await showsScore(phone, "0-0");
  await phone.route("**/actions", (route) => route.abort());
  await tapHoops(phone, "1");
  await event.act({ type: "result", match: 1, score: "7-0" });
  await press(phone, "Next match:");
  await phone.unroute("**/actions");
  await press(phone, "Keep the server’s");
  await press(phone, "Confirm");
  await closed(phone);
  const { game, match } = (await event.state()).lawns[0];
  assert.equal((await club.api(`/games/${game}`)).actions, 0);

  await event.act({ type: "lawns", count: 2 });
  await event.act({ type: "move", match, lawn: 2 });
  await sees(phone, "This match has moved to lawn 2");
});

test("a lawn shows the result that counts in place of its taps", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { lawns: 1 });
  const phone = await event.phone(1);
  await tapHoops(phone, "1");
  await eventually(async () => (await club.api("/games/1")).actions, 1);
  // The result reaches the phone before the reply to its last tap does.
  let release;
  const held = new Promise((resume) => (release = resume));
  await phone.route("**/actions", async (route) => {
    if (route.request().method() === "GET") return route.continue();
    const response = await route.fetch();
    await held;
    await route.fulfill({ response });
  });
  await tapHoops(phone, "1");
  await eventually(async () => (await club.api("/games/1")).actions, 2);
  await event.act({ type: "result", match: 1, score: "4-7" });
  await showsScore(phone, "4-7");
  release();
  await sees(phone, "All saved");
  await showsScore(phone, "4-7");
  await sees(phone, "Cyr has won");
  await fitsTheScreen(phone);
  await event.act({ type: "result", match: 1, score: "w/o", winner: 1 });
  await sees(phone, "Typed by the manager: w/o");
  await sees(phone, "Bea has won");
  await event.act({ type: "reopen", match: 1 });
  await showsScore(phone, "2-0");
});

test("the manager's retry counts once, and rain waits for a ruling", async (t) => {
  const club = await openClub(t);
  const event = await startEvent(club, { game: "rps", qualify: 2 });
  const desk = await event.manager();
  await sees(desk, "Desk 1");
  await desk.route("**/actions", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await press(desk, "Add a match");
  await chooseSides(desk, "Ada", "Bea");
  await press(desk, "Add the match");
  await sees(desk, "may or may not be saved");
  await press(desk, "Add the match");
  await closed(desk);
  assert.equal((await event.state()).matches.length, 7);

  await openMatch(desk, 1);
  await tap(desk.getByText("Someone did not come"));
  await press(desk, `Walkover: ${(await event.state()).matches[0].names[1]} wins`);
  await closed(desk);
  assert.equal((await event.state()).matches[0].winner, 2);
  await openMatch(desk, 1);
  await press(desk, "Take this result away");
  await closed(desk);

  await press(desk, "End the blocks early");
  await sees(desk, "These matches have no result");
  assert.equal(await desk.getByRole("dialog").getByRole("listitem").count(), 7);
  await press(desk, "Draw it now");
  await press(desk, "Move up: Cyr");
  await press(desk, "Save the ruling");
  await closed(desk);
  assert.deepEqual((await event.state()).matches.at(-1).names, ["Ada", "Cyr"]);
});

test("the manager changes players, lawns and codes, and every page follows", async (t) => {
  const club = await openClub(t);
  const event = eventOf(club);
  const desk = await club.open(`/events/new#key=${MANAGER_KEY}`, { viewport: SCREEN });
  await desk.getByLabel("Name of the event").fill("Club day");
  await desk.getByLabel("Players:").fill(NAMES.slice(0, 6).join("\n"));
  await desk.getByLabel("Length in the knockout").selectOption("19-point");
  await desk.getByLabel("Match in the knockout").selectOption("3");
  await tap(desk.getByText("Tie-break order").first());
  await press(desk, "Move up: Net points");
  await tap(desk.getByRole("checkbox", { name: "Points scored" }));
  await press(desk, "See the draw");
  await press(desk, "Start the event");
  await sees(desk, "Up next");
  const { order, knockout } = await event.state();
  assert.deepEqual(order, ["wins", "net-points", "net-games", "head-to-head"]);
  assert.deepEqual([knockout.length, knockout.best_of], ["19-point", 3]);

  async function finish(verb) {
    await tap(desk.getByRole("dialog").getByRole("button", { name: verb }));
    await closed(desk);
  }
  await press(desk, /^Ada$/);
  await desk.getByRole("dialog").getByLabel("Name").fill("Ada N.");
  await finish("Rename");
  await press(desk, /^Ada N.$/);
  await finish("Withdraw, and void");
  await press(desk, "Ada N. (withdrawn)");
  await finish("Reinstate");
  await press(desk, "Change the lawns");
  await desk.getByLabel("Number of lawns").fill("3");
  await finish("Save");

  const [board, phone] = [await club.open("/"), await event.phone(3)];
  await sees(phone, "no match on this lawn");
  const { match, game } = (await event.state()).lawns[0];
  await openMatch(desk, match);
  await tap(desk.getByText("Move this match"));
  await desk.getByLabel("To this lawn").selectOption("3");
  await finish("Move it there now");
  await showsScore(phone, "0-0");
  await board.locator(`[data-game="${game}"]`).waitFor();
  await openMatch(desk, match);
  await tap(desk.getByText("Someone did not come"));
  await finish("Neither came");
  await board.locator(`[data-game="${game}"]`).waitFor({ state: "detached" });

  await desk.reload();
  await sees(desk, "Phone heard just now");
  await tap(desk.getByRole("link", { name: "QR codes for the lawns" }));
  await tap(desk.getByRole("region", { name: "Lawn 3" }).getByRole("button"));
  await press(desk, "Confirm");
  await sees(desk, "This is the new code");
  await phone.reload();
  await sees(phone, "This code has been replaced");
});
