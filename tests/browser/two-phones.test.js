import assert from "node:assert/strict";
import { test } from "node:test";
import { openClub } from "./club.js";
import { closed } from "./day.js";
import {
  choose,
  cutOff,
  holds,
  openScorer,
  press,
  sees,
  showsScore,
  takeOver,
  tapHoops,
} from "./steps.js";

async function twoPhones(t) {
  const club = await openClub(t);
  const game = await club.newGame();
  return { club, game, first: await openScorer(club, game), second: await openScorer(club, game) };
}

const canScore = (page) => page.locator('button[data-side="1"]').isEnabled();

test("a second phone watches, scores only after a takeover, and the first is told", async (t) => {
  const { game, first, second } = await twoPhones(t);
  await tapHoops(first, "11121");
  await showsScore(second, "4-1");
  await sees(second, "Another device is scoring this game");
  await second.locator('button[data-side="1"]').click({ force: true });
  await press(second, "Take over the scoring");
  await sees(second, "Is 4–1 still the score?");
  await press(second, "Score from here");
  await sees(first, "Another device has taken over");
  assert.equal(await canScore(first), false);
  await tapHoops(second, "2");
  await holds(game, "4-2", 6);

  await takeOver(first);
  await sees(second, "Another device has taken over");
  assert.deepEqual([await canScore(first), await canScore(second)], [true, false]);
});

test("a flat battery blocks nothing, even with no signal", async (t) => {
  const { game, first, second } = await twoPhones(t);
  await tapHoops(first, "12");
  await showsScore(second, "1-1");
  await first.close();
  await second.context().setOffline(true);
  await takeOver(second);
  await tapHoops(second, "2");
  await second.context().setOffline(false);
  await holds(game, "1-2", 3);
});

/** The first phone taps `mine` with no signal, while the second taps `theirs`. */
async function parted(t, mine, theirs) {
  const phones = await twoPhones(t);
  const { first, second } = phones;
  await cutOff(first.context());
  await first.reload();
  await tapHoops(first, mine);
  await tapHoops(second, theirs);
  await sees(second, "All saved");
  await first.context().unrouteAll();
  return phones;
}

test("two equal versions ask nothing, and count once", async (t) => {
  const { game, first } = await parted(t, "121", "121");
  await sees(first, "All saved");
  await holds(game, "2-1", 3);
  await closed(first);
});

for (const [choice, score, actions] of [
  ["Keep this phone’s", "1-2", 5],
  ["Keep the server’s", "2-0", 2],
  ["Keep both: 3–2", "3-2", 5],
]) {
  test(`two versions are shown whole, and "${choice}" gives ${score}`, async (t) => {
    const { game, first, second } = await parted(t, "122", "11");
    await sees(first, "Which score stands?");
    assert.deepEqual(await first.locator("dialog .score").allTextContents(), ["1–2", "2–0"]);
    const hoops = await first.locator("dialog li").allTextContents();
    assert.deepEqual(hoops, ["Ada", "Bea", "Bea", "Ada", "Ada"]);
    await press(first, choice);
    await holds(game, score, actions);
    for (const phone of [first, second]) {
      await showsScore(phone, score);
      await sees(phone, "All saved");
    }
    const told = await second
      .getByText("has set aside this phone’s score of 2–0")
      .filter({ visible: true })
      .count();
    assert.equal(told, Number(choice === "Keep this phone’s"));
  });
}

test("a scorer passes the link on, since the address bar has no key", async (t) => {
  const { club, game, first } = await twoPhones(t);
  const other = await club.open(first.url());
  await sees(other, "A phone that scores it can show them too");
  await choose(first, "Open on another device");
  await other.goto(await first.getByLabel("Link", { exact: true }).inputValue());
  await tapHoops(other, "1");
  await holds(game, "1-0", 1);
});

test("a waiting tap does not take a game back unasked", async (t) => {
  const { game, first, second } = await twoPhones(t);
  await tapHoops(first, "1");
  await showsScore(second, "1-0");
  await cutOff(first.context());
  await first.reload();
  await tapHoops(first, "1");
  await takeOver(second);
  await first.context().unrouteAll();
  await sees(first, "Which score stands?");
  assert.equal(await canScore(second), true);
  await press(first, "Keep this phone’s");
  await holds(game, "2-0", 2);
});

test("a takeover with no signal is told when the signal returns", async (t) => {
  const { first, second } = await twoPhones(t);
  await tapHoops(first, "1");
  await showsScore(second, "1-0");
  await second.context().setOffline(true);
  await takeOver(second);
  await second.context().setOffline(false);
  await sees(first, "Another device has taken over");
});
