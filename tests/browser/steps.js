// What a person does and sees.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

/** Longer than any page takes for one tap, or waits after a change under the thumb. */
export const GLANCE = 420;

/** A script is quicker than any person. Where the page takes it for a double tap, it waits and taps. */
export async function tap(control) {
  await control.click();
  const wasIgnored = control.page().evaluate(() => window.wasIgnored);
  if (!(await wasIgnored.catch(() => false))) return;
  await pause(GLANCE);
  await tap(control);
}

export const press = (page, name) => tap(page.getByRole("button", { name }));

export async function choose(page, item) {
  await press(page, "More");
  await press(page, item);
}

export async function takeOver(page) {
  await press(page, "Take over the scoring");
  await press(page, "Score from here");
}

/** The options for a device with a touch screen. */
export const TOUCH = { hasTouch: true, isMobile: true };

/**
 * Touches the middle of a control once, and again after each gap, in milliseconds. The touches carry
 * their own times, so a busy computer does not stretch the gaps.
 */
export async function touch(control, ...gaps) {
  await control.scrollIntoViewIfNeeded();
  await pause(GLANCE);
  const { x, y, width, height } = await control.evaluate((it) =>
    it.getBoundingClientRect().toJSON(),
  );
  await touchAt(control.page(), { x: x + width / 2, y: y + height / 2 }, gaps);
}

export async function touchAt(page, point, gaps = []) {
  const screen = await page.context().newCDPSession(page);
  let time = Date.now();
  for (const [count, gap] of [0, ...gaps].entries()) {
    const rolled = { x: point.x + 3 * count, y: point.y };
    for (const [type, touchPoints, wait] of [
      ["touchStart", [rolled], gap],
      ["touchEnd", [], 40],
    ]) {
      time += wait;
      await pause(Math.max(0, time - Date.now()));
      await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: time / 1000 });
    }
  }
  await screen.detach();
}

export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** Taps the sides that took the hoops, as in "1121". */
export async function tapHoops(page, sides) {
  for (const side of sides) await tap(page.locator(`button[data-side="${side}"]`));
}

/** Waits until `read` gives `expected`. */
export async function eventually(read, expected) {
  const deadline = Date.now() + 15_000;
  for (;;) {
    try {
      return assert.deepEqual(await read(), expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(40);
    }
  }
}

export const showsScore = (page, score) =>
  eventually(
    async () => (await page.locator(".side .score:visible").allTextContents()).join("-"),
    score,
  );

/** Waits for the server to hold this score, after this many actions. */
export const holds = (game, score, actions) =>
  eventually(async () => {
    const state = await game.state();
    return [state.score.join("-"), state.actions];
  }, [score, actions]);

/** Opens a scorer, and waits until it has what it needs to work with no signal. */
export async function openScorer(club, game, options) {
  const page = await club.open(game.link, options);
  await hasTables(page);
  return page;
}

export const hasTables = (page) =>
  eventually(() => page.evaluate(() => "referee:cache:nodes" in localStorage), true);

/** Pages still load, as they must for a reload, but no call gets through. */
export const cutOff = (phone) => phone.route("**/api/**", (route) => route.abort());

export async function fitsTheScreen(page) {
  const spill = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  assert.deepEqual(spill, [0, 0]);
}
