// Each shape of event, from the new-event page to its winner, with one wrong result found late.

import assert from "node:assert/strict";
import { test } from "node:test";
import { MANAGER_KEY, openClub, SCREEN } from "./club.js";
import { chooseSides, closed, eventOf, typeResult } from "./day.js";
import { eventually, fitsTheScreen, press, sees, showsScore, tap, tapHoops } from "./steps.js";

const ALL = "Ada Bea Cyr Dov Eva Fay Gus Hal Ivo Ján Kim Lea Max Nia Oli Pia".split(" ");

/** The new-event page, with a shape chosen and the players typed in. */
async function setUp(t, shape, names) {
  const club = await openClub(t);
  const desk = await club.open(`/events/new#key=${MANAGER_KEY}`, { viewport: SCREEN });
  await desk.getByLabel("Name of the event").fill("Club day");
  await desk.getByLabel("Format").selectOption(shape);
  await desk.getByLabel("Players:").fill(names.join("\n"));
  return { club, desk, event: eventOf(club) };
}

async function start(desk, ...promises) {
  await press(desk, "See the draw");
  for (const text of promises) await sees(desk, text);
  await press(desk, "Start the event");
  await sees(desk, "Up next");
}

/** Presses a button of the page, and then the one in the dialog that it opens. */
async function step(desk, label, verb) {
  await tap(desk.getByRole("button", { name: label }).first());
  await press(desk.getByRole("dialog"), verb);
  await closed(desk);
}

const isReady = ({ status, names }) =>
  ["waiting", "in_progress"].includes(status) && names.every(Boolean);
const seed = (name) => [...ALL, "Zoe"].indexOf(name);
const winFor = (name, { names }) => (names[0] === name ? "7-3" : "3-7");
const bySeed = (match) => winFor(match.names.toSorted((a, b) => seed(a) - seed(b))[0], match);
const between = ({ matches }, ...two) =>
  matches.find(({ names }) => two.every((name) => names.includes(name)));

/** Enters results until no wanted match is ready. The better seed wins unless `score` says otherwise. */
async function play(event, { score = bySeed, wanted = () => true } = {}) {
  for (;;) {
    const match = (await event.state()).matches.find((own) => isReady(own) && wanted(own));
    if (!match) return;
    await event.act({ type: "result", match: match.id, score: score(match) });
  }
}

async function correct(desk, match, winner, question) {
  await typeResult(desk, match.id, winFor(winner, match));
  if (question) {
    await sees(desk, question);
    await press(desk, "Confirm");
  }
  await closed(desk);
}

async function everyoneSees(club, desk, text) {
  const screen = await club.open("/events/1", { viewport: SCREEN });
  for (const page of [desk, screen]) await sees(page, text);
  await fitsTheScreen(screen);
}

test("four blocks lead to a cup with third place and a longer final, beside a plate", async (t) => {
  const { club, desk, event } = await setUp(t, "cup-and-plate", ALL);
  await desk.getByLabel("Number of blocks").fill("4");
  await tap(desk.getByText("Third place, and a longer final"));
  await tap(desk.getByLabel("A match for third place"));
  await desk.getByLabel("Match in the final").selectOption("3");
  await start(desk, "16 players · 39 matches · then Cup for 8 · then Plate for 8", "4 to 6 games");
  await play(event);
  await step(desk, "Draw: Cup, Plate", "Draw it now");
  await play(event, { wanted: ({ round }) => round === 1 });

  const [, second, third] = (await event.state()).blocks[0].rows.map(({ name }) => name);
  await correct(desk, between(await event.state(), second, third), third, "This changes who plays");
  const stagesOf = async (name) =>
    new Set(
      (await event.state()).matches.flatMap((own) => (own.names.includes(name) ? own.stage : [])),
    );
  assert.deepEqual(
    [await stagesOf(third), await stagesOf(second)],
    [new Set(["block", "Cup"]), new Set(["block", "Plate"])],
  );

  const cup = (await event.state()).matches.filter(
    (own) => own.stage === "Cup" && !own.third_place,
  );
  const score = (match) =>
    Array(match.id === cup.at(-1).id ? 2 : 1)
      .fill(bySeed(match))
      .join(", ");
  await play(event, { score });
  await everyoneSees(club, desk, "Champion: Ada");
  const { placings } = await event.state();
  assert.deepEqual(
    placings.slice(0, 4).map(({ place }) => place),
    [1, 2, 3, 4],
  );
  assert.equal(placings.length, 16);
});

test("a Swiss of 13 plays five rounds, while one leaves and one arrives", async (t) => {
  const { club, desk, event } = await setUp(t, "swiss", ALL.slice(0, 13));
  await desk.getByLabel("Number of rounds").fill("5");
  await start(desk, "13 players · 30 matches", "4 to 5 games");
  for (const round of [2, 3, 4, 5]) {
    await play(event);
    await sees(desk, `Draw round ${round}`);
    if (round === 3) {
      await step(desk, /^Hal$/, "Withdraw, and keep");
      await press(desk, "Late entry");
      await desk.getByRole("dialog").getByLabel("Name").fill("Zoe");
      await press(desk, "Enter the player");
      await closed(desk);
    }
    if (round === 4) {
      const wrong = (await event.state()).matches.find(({ names }) => names.includes("Bea"));
      await correct(
        desk,
        wrong,
        wrong.names.find((name) => name !== "Bea"),
      );
    }
    await step(desk, `Draw round ${round}`, "Draw it now");
  }
  await play(event);
  await everyoneSees(club, desk, "Champion: Ada");
  const { matches } = await event.state();
  const roundsOf = (name) => matches.flatMap((own) => (own.names.includes(name) ? own.round : []));
  assert.deepEqual(roundsOf("Hal"), [1, 2]);
  assert(roundsOf("Zoe").length > 1 && roundsOf("Zoe").every((round) => round > 2));
  assert.equal(new Set(matches.map(({ names }) => names.toSorted().join())).size, matches.length);
});

test("an Egyptian of 10 has two games on each of two lawns", async (t) => {
  const { club, desk, event } = await setUp(t, "egyptian", ALL.slice(0, 10));
  await tap(desk.getByLabel("Two games on a lawn"));
  await desk.getByLabel("Games for each player").fill("4");
  await start(desk, "10 players · 20 matches", "Each player gets 4 games");
  const { lawns } = await event.state();
  assert.equal(lawns.filter(({ match }) => match).length, 4);

  const phone = await event.phone(2);
  await sees(phone, "Which game are you scoring?");
  await press(phone, "Second colours");
  await tapHoops(phone, "11");
  await showsScore(phone, "2-0");
  await fitsTheScreen(phone);
  await phone.reload();
  await tapHoops(phone, "11111");
  const { match } = lawns.find(({ lawn, second_colours }) => lawn === 2 && second_colours);
  await eventually(async () => (await event.state()).matches[match - 1].score, "7-0");

  await step(desk, /^Ján$/, /^Pause$/);
  await sees(desk, "Ján is paused");
  await step(desk, "End the pause", "End the pause");
  const wrong = (await event.state()).matches.find(({ names }) => names.includes("Ada"));
  const score = (own) =>
    own.id === wrong.id
      ? winFor(
          own.names.find((name) => name !== "Ada"),
          own,
        )
      : bySeed(own);
  await play(event, { score });
  await correct(desk, wrong, "Ada");
  const [table] = (await event.state()).blocks;
  assert.equal(table.rows.find(({ name }) => name === "Ada").wins, 4);
  await everyoneSees(club, desk, `Champion: ${table.rows[0].name}`);
});

test("a knockout of 11 has a plate for the first round's losers", async (t) => {
  const { club, desk, event } = await setUp(t, "knockout-and-plate", ALL.slice(0, 11));
  await start(desk, "11 players · 12 matches · then Plate for 3");
  await play(event, { wanted: ({ stage, round }) => stage === "Plate" || round === 1 });
  await correct(desk, between(await event.state(), "Hal", "Ivo"), "Ivo", "This changes who plays");
  await play(event);
  await everyoneSees(club, desk, "Champion: Ada");
  assert.deepEqual(
    (await event.state()).stages.map(({ winner }) => winner),
    ["Ada", "Hal"],
  );
});

test("two clubs of four play a match", async (t) => {
  const lines = ALL.slice(0, 8).map((name, at) => `${name}, ${at % 2 ? "Trnava" : "Nitra"}`);
  const { club, desk, event } = await setUp(t, "teams", lines);
  await start(desk, "8 players · 16 matches", "Each player gets 4 games");
  await play(event);
  await sees(desk, "Champion: Nitra");
  for (const [loser, winner] of [
    ["Ada", "Bea"],
    ["Ada", "Dov"],
    ["Cyr", "Dov"],
  ]) {
    await correct(desk, between(await event.state(), loser, winner), winner);
  }
  await everyoneSees(club, desk, "Champion: Trnava");
  assert.deepEqual(
    (await event.state()).blocks[0].rows.map(({ wins }) => wins),
    [9, 7],
  );
});

test("a season is typed in by date, and needs a minimum of games", async (t) => {
  const { club, desk, event } = await setUp(t, "season", ALL.slice(0, 4));
  await desk.getByLabel("Minimum of games").fill("2");
  await start(desk, "Play goes on until you end it");
  for (const [date, winner, loser] of [
    ["2026-05-02", "Ada", "Bea"],
    ["2026-05-09", "Ada", "Cyr"],
    ["2026-06-13", "Bea", "Cyr"],
    ["2026-07-04", "Dov", "Cyr"],
  ]) {
    await press(desk, "Enter a result");
    await desk.getByLabel("Date").fill(date);
    await chooseSides(desk, winner, loser);
    await desk.getByLabel("Score, with").fill("7-4");
    await press(desk, "Save the result");
    await closed(desk);
  }
  await correct(desk, between(await event.state(), "Ada", "Bea"), "Bea");
  await step(desk, "End League now", "End it");
  await everyoneSees(club, desk, "Champion: Bea");
  const { matches, blocks } = await event.state();
  assert.equal(matches[0].date, "2026-05-02");
  // One win in one game counts as one in two.
  const shareOf = (name) => blocks[0].rows.find((row) => row.name === name).share;
  assert.deepEqual(["Bea", "Dov", "Ada"].map(shareOf), [1, 0.5, 0.5]);
});

test("the members are pasted once, ticked, and offered to the next event", async (t) => {
  const { club, desk, event } = await setUp(t, "blocks", []);
  await tap(desk.getByText("Paste or upload the club’s members"));
  await desk
    .getByLabel("Members to add")
    .fill("name\tteam\nAda\tNitra\nBea\tNitra\nCyr\tTrnava\nDov\t");
  await press(desk, "Add to the members");
  for (const name of ["Cyr (Trnava)", "Ada (Nitra)", "Dov"])
    await tap(desk.getByRole("checkbox", { name }));
  await desk.getByLabel("Number of blocks").fill("1");
  await start(desk, "3 players · 3 matches");
  assert.deepEqual(
    (await event.state()).players.map(({ name }) => name),
    ["Cyr", "Ada", "Dov"],
  );

  await desk.goto("/events/new");
  await sees(desk, "Tick who has come, of 4 members");
  await desk.getByLabel("Name of the event").fill("Doubles");
  await desk.getByLabel("Format").selectOption("knockout");
  await desk.getByLabel("Players:").fill("Ada\tBea\nCyr\tDov");
  await press(desk, "See the draw");
  await press(desk, "A pair");
  await sees(desk, "Ada & Bea");
  await press(desk, "Start the event");
  await sees(desk, "“Club day” is using some of these lawns or players");
  assert.deepEqual(
    (await club.api("/events/2")).lawns.map(({ match }) => match),
    [null, null],
  );
});

test("rain shortens a stage, another is added, and the next event copies both", async (t) => {
  const { club, desk, event } = await setUp(t, "swiss", ALL.slice(0, 8));
  await start(desk, "8 players · 20 matches");
  await press(desk, "Change…");
  await desk.getByLabel("Number of rounds").fill("1");
  await desk.getByLabel("Length in this stage").selectOption("7-point");
  await press(desk.getByRole("dialog"), /^Save$/);
  await closed(desk);

  await press(desk, "Add a stage");
  await desk.getByLabel("Name of the stage").fill("Play-off");
  await desk.getByLabel("It takes players from").selectOption({ label: "Swiss" });
  await desk.getByLabel("To place").fill("4");
  await press(desk, "Add the stage");
  await closed(desk);
  await play(event, { score: (match) => bySeed(match).replace("3", "1").replace("7", "4") });
  await step(desk, "Draw: Play-off", "Draw it now");
  await play(event);
  await sees(desk, "Champion: Ada");

  await desk.goto("/events/new");
  await tap(desk.getByText("Copy an earlier event"));
  await desk.getByLabel("The event to copy").selectOption({ index: 1 });
  await start(desk, "8 players · 7 matches · then Play-off for 4");
  const setups = async (id) =>
    (await club.api(`/events/${id}`)).stages.map(({ name, kind, rounds, settings, setup }) => [
      name,
      kind,
      rounds,
      settings,
      setup.order,
      setup.from,
    ]);
  assert.deepEqual(await setups(2), await setups(1));
});
