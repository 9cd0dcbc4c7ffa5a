import assert from "node:assert/strict";
import { test } from "node:test";
import { LAN_HOST, openClub } from "./club.js";
import {
  cutOff,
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

/** Has `handle` deal with each tap that is sent. */
const onPost = (phone, handle) =>
  phone.route("**/actions", (route) =>
    route.request().method() === "POST" ? handle(route) : route.continue(),
  );

async function scoring(t) {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await openScorer(club, game);
  return { club, game, page, phone: page.context() };
}

test("three taps with no signal survive a reload, and count once", async (t) => {
  const { game, page, phone } = await scoring(t);
  await tapHoops(page, "12");
  await sees(page, "All saved");
  await phone.setOffline(true);
  await tapHoops(page, "1122");
  await press(page, "Undo hoop to Bea");
  await sees(page, "3–2, 3 not sent");
  await cutOff(phone);
  await phone.setOffline(false);
  await page.reload();
  await sees(page, "3–2, 3 not sent");
  await sees(page, "Next: hoop 6");
  await holds(game, "1-1", 2);
  await phone.unrouteAll();
  await sees(page, "All saved");
  await holds(game, "3-2", 5);
});

test("a game played through a killed server ends right on every screen", async (t) => {
  const { club, game, page } = await scoring(t);
  const watchers = [await club.open("/"), await club.open("/games/1")];
  await tapHoops(page, "12121");
  await club.kill();
  await tapHoops(page, "2121211");
  await sees(page, "Ada has won");
  await sees(watchers[0], "No connection");
  await club.start();
  await holds(game, "7-5", 12);
  for (const screen of [page, ...watchers]) await showsScore(screen, "7-5");
});

test("a tap whose reply is lost counts once, and takes a real undo", async (t) => {
  const { game, page, phone } = await scoring(t);
  let losing = true;
  await phone.route("**/api/games/1/stream*", (route) =>
    losing ? route.abort() : route.continue(),
  );
  // The signal goes with the first reply, or the phone's next check would find its tap saved.
  let isTaken = false;
  await phone.route("**/actions", (route) => {
    if (losing && isTaken) return route.abort();
    isTaken = route.request().method() === "POST";
    return losing && isTaken ? route.fetch().then(() => route.abort()) : route.continue();
  });
  await page.reload();
  await tapHoops(page, "1");
  await holds(game, "1-0", 1);
  await press(page, "Undo hoop to Ada");
  await sees(page, "0–0, 2 not sent");
  losing = false;
  await sees(page, "All saved");
  await holds(game, "0-0", 2);
});

test("a request that hangs is sent again", async (t) => {
  const { game, page, phone } = await scoring(t);
  let requests = 0;
  await onPost(phone, (route) => requests++ > 0 && route.continue());
  await tapHoops(page, "12");
  await holds(game, "1-1", 2);
  assert.equal(requests, 3);
});

test("a full disk is shown, and the tap waits", async (t) => {
  const { game, page, phone } = await scoring(t);
  const json = { messages: { en: "The disk is full." } };
  await onPost(phone, (route) => route.fulfill({ status: 507, json }));
  await tapHoops(page, "2");
  await sees(page, "The disk is full.");
  await fitsTheScreen(page);
  await phone.unrouteAll();
  await holds(game, "0-1", 1);
});

test("a tap that the rules refuse halts the queue, and costs no other tap", async (t) => {
  const { game, page, phone } = await scoring(t);
  await cutOff(phone);
  await press(page, "More");
  await press(page, "Join a game under way");
  for (const box of await page.getByRole("spinbutton").all()) await box.fill("40");
  await press(page, "Score from here");
  await tapHoops(page, "11");
  await sees(page, "3 not sent, score to follow");
  await phone.unrouteAll();
  await sees(page, "A tap was refused");
  await holds(game, "0-0", 0);
  await sees(page, "Left out: joining at 40–40");
  await tap(page.locator("dialog .primary"));
  await holds(game, "2-0", 2);
});

test("two tabs share one queue", async (t) => {
  const { game, page, phone } = await scoring(t);
  await cutOff(phone);
  const tab = await phone.newPage();
  await tab.goto(game.link);
  await tapHoops(page, "1");
  await showsScore(tab, "1-0");
  await tapHoops(tab, "22");
  await sees(page, "1–2, 3 not sent");
  await phone.unrouteAll();
  await holds(game, "1-2", 3);
  for (const screen of [page, tab]) await sees(screen, "All saved");
});

test("taps reach their own game after the page has moved on", async (t) => {
  const { club, game, page, phone } = await scoring(t);
  const next = await club.newGame({ names: ["Cy", "Di"] });
  await phone.route("**/api/games/1/**", (route) => route.abort());
  await tapHoops(page, "11");
  await page.goto(next.link);
  await tapHoops(page, "2");
  await holds(next, "0-1", 1);
  await sees(page, "Ada – Bea: 2 taps are not sent yet");
  await page.goto("/");
  await sees(page, "Ada – Bea: 2 taps are not sent yet");
  await phone.unrouteAll();
  await holds(game, "2-0", 2);
});

test("taps never land on another file's game with the same number", async (t) => {
  const { club, game, page, phone } = await scoring(t);
  const { created } = await game.state();
  await club.kill();
  await cutOff(phone);
  await tapHoops(page, "1");
  await eventually(() => Date.now() / 1000 > created + 1, true);
  await club.start("other.db");
  const stranger = await club.newGame({ names: ["Cy", "Di"] });
  await page.goto(stranger.link);
  await phone.unrouteAll();
  await sees(page, "The server does not have this game");
  await holds(stranger, "0-0", 0);
});

test("taps wait for the new link when a key is replaced", async (t) => {
  const { club, game, page } = await scoring(t);
  const { link } = await club.api("/games/1/key", {});
  await tapHoops(page, "1");
  await sees(page, "This link no longer scores");
  await page.goto(link);
  await holds(game, "1-0", 1);
});

test("a browser with no storage says so, and still scores", async (t) => {
  const club = await openClub(t);
  const game = await club.newGame();
  const page = await (await club.device()).newPage();
  await page.addInitScript(() => {
    for (const storage of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, storage, {
        get() {
          throw new DOMException("Denied", "SecurityError");
        },
      });
    }
  });
  await page.goto(game.link);
  await sees(page, "This browser cannot store taps");
  await tapHoops(page, "121");
  await holds(game, "2-1", 3);
  await fitsTheScreen(page);
});

test("a phone on plain http scores, and does not claim to be current after sleep", async (t) => {
  const club = await openClub(t, undefined, ["--host", LAN_HOST]);
  const game = await club.newGame();
  const baseURL = club.address.replace("127.0.0.1", LAN_HOST);
  const page = await openScorer(club, game, { baseURL });
  assert.equal(await page.evaluate(() => isSecureContext), false);
  await tapHoops(page, "12");
  await holds(game, "1-1", 2);
  const tone = () => page.locator(".badge").getAttribute("data-tone");
  await eventually(tone, "good");

  // Out of range, a request hangs and raises no error.
  await page.route("**/stream*", () => {});
  await page.evaluate(() => {
    for (const value of [true, false]) {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }
  });
  assert.equal(await tone(), "warning");
});
