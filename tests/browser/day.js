// An event for one test, and its manager's steps.

import { MANAGER_KEY, SCREEN } from "./club.js";
import { eventually, press, tap } from "./steps.js";

export const NAMES = [
  "Ada",
  "Bea",
  "Cyr",
  "Dov",
  "Eva",
  "Fay",
  "Gus",
  "Hal",
  "Ivo",
  "Ján",
  "<b>Kim",
];

/** Event 1, through the API. */
export function eventOf(club) {
  const state = () => club.api("/events/1");
  async function act(action) {
    const { last } = await state();
    return club.api("/events/1/actions", { id: `api-${Math.random()}`, after: last, action });
  }
  async function phone(lawn, options) {
    const { lawns } = await club.api("/events/1/keys");
    return club.open(lawns[lawn - 1].link, options);
  }
  const manager = () => club.open(`/events/1/manage#key=${MANAGER_KEY}`, { viewport: SCREEN });
  return { state, act, phone, manager };
}

export async function startEvent(club, fields) {
  await club.api("/events", {
    name: "Club day",
    game: "croquet",
    names: NAMES.slice(0, 4),
    ...fields,
  });
  return eventOf(club);
}

export const openMatch = (page, id) => tap(page.locator(`[data-key="all:${id}"]`));
export const closed = (page) => eventually(() => page.locator("dialog").count(), 0);

export async function typeResult(page, id, score) {
  await openMatch(page, id);
  await page.getByLabel("Score, with").fill(score);
  await press(page, /(Save|Correct) the result/);
}

export async function chooseSides(page, first, second) {
  await page.getByRole("combobox", { name: "First side" }).selectOption(first);
  await page.getByRole("combobox", { name: "Second side" }).selectOption(second);
}
