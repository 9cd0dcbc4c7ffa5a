// What a person does and sees.

import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";

export const press = (page, name) => page.getByRole("button", { name }).click();

export const sees = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();

/** Taps the sides that took the hoops, as in "1121". */
export async function tapHoops(page, sides) {
  for (const side of sides) await page.locator(`button[data-side="${side}"]`).click();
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
  await eventually(() => page.evaluate(() => "referee:cache:nodes" in localStorage), true);
  return page;
}

export async function fitsTheScreen(page) {
  const spill = await page.evaluate(() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth - innerWidth, scrollHeight - innerHeight];
  });
  assert.deepEqual(spill, [0, 0]);
}
