// Three phones at one lawn, through a seeded day of mishaps. It knows only what a person sees, so it
// runs against any release: REFEREE names the program, and REFEREE_SEEDS the days, as in 1,2,3.
//
// A scorer corrects the score only after a page has asked them something. So a hoop that is doubled or
// lost in silence stays wrong, and the next quiet moment finds it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { openClub } from "./club.js";
import { startEvent } from "./day.js";
import { openSignal } from "./signal.js";
import { eventually, hasTables, TOUCH, touch } from "./steps.js";

const SEEDS = (process.env.REFEREE_SEEDS ?? "1,2").split(",").map(Number);

/** Each day has all of these, in its own order, with a quiet moment after every few. */
const MISHAPS = [
  ...Array(10).fill("hoop"),
  ...Array(3).fill(["doubleTap", "bothTap", "loseSignal"]).flat(),
  ...Array(2)
    .fill(["undo", "loseReplies", "findSignal", "reload", "handOver", "backUp", "restore"])
    .flat(),
  "restart",
  "typeResult",
];

function dice(seed) {
  let state = seed;
  return function below(bound) {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
}

/** All that a page shows, at one moment. */
const look = ({ page }) =>
  page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((it) => it.checkVisibility());
    const texts = (selector) => shown(selector).map(({ textContent }) => textContent);
    const buttons = texts("button");
    return {
      score: texts(".side .score").map(Number),
      isSaved: texts(".badge").includes("All saved"),
      canScore: shown('button[data-side="1"][aria-disabled="false"]').length > 0,
      canTakeOver: buttons.includes("Take over the scoring"),
      isHalted: buttons.some((text) => text.includes("See why")),
      answers: texts("dialog[open] button"),
      lastHoop: texts(".undo span")[0] ?? "",
    };
  });

const key = ({ page }, name) => page.getByRole("button", { name }).last();
const sideKey = ({ page }, side) => page.locator(`button[data-side="${side + 1}"]`);

/** Closes any question unanswered, as someone who is busy would. */
async function putOff(phone) {
  while ((await look(phone)).answers.length) await phone.page.keyboard.press("Escape");
}

/** What comes from the server may take a key away at any moment. */
const touchIfThere = (control, ...gaps) =>
  touch(control, ...gaps).catch((error) => assert.equal(error.name, "TimeoutError", error));

class Day {
  /** The score on the lawn. */
  meant = [0, 0];
  /** Whether a page has asked anything since the last quiet moment. */
  wasAsked = false;
  isTyped = false;
  /** How many quiet moments came after a question, and how many after none. */
  moments = { asked: 0, unasked: 0 };

  constructor(club, event, phones, below) {
    Object.assign(this, { club, event, phones, below, scorer: phones[0] });
  }

  any(list) {
    return list[this.below(list.length)];
  }

  /** Every score that the server's log has been through, the present one last. */
  async savedScores() {
    const [scores, standing] = [["0,0"], []];
    for (const { action } of (await this.club.api("/games/1/log.json")).actions) {
      if (action.type === "undo") standing.pop();
      else standing.push(action.side);
      scores.push(`${[1, 2].map((side) => standing.filter((own) => own === side).length)}`);
    }
    return scores;
  }

  async checkHonesty() {
    for (const phone of this.phones) {
      const { isSaved, score } = await look(phone);
      if (!isSaved || this.isTyped) continue;
      assert((await this.savedScores()).includes(`${score}`), `"All saved" of ${score}`);
    }
  }

  /** Says whether the phone can score, once its scorer has taken over if need be. */
  async getReady(phone) {
    await putOff(phone);
    const { canScore, canTakeOver } = await look(phone);
    if (canScore || !canTakeOver || phone !== this.scorer) return canScore;
    this.wasAsked = true;
    await touchIfThere(key(phone, "Take over the scoring"));
    await touchIfThere(key(phone, "Score from here"));
    await pause(100);
    await putOff(phone);
    return (await look(phone)).canScore;
  }

  /** Touches a key, and notes a question or a takeover that came in the way. */
  async use(phone, control, ...gaps) {
    await touchIfThere(control, ...gaps);
    await pause(100);
    const { answers, canScore } = await look(phone);
    if (answers.length || (phone === this.scorer && !canScore)) this.wasAsked = true;
  }

  async hoop(...gaps) {
    const side = this.below(2);
    if (!(await this.getReady(this.scorer))) return;
    this.meant[side]++;
    await this.use(this.scorer, sideKey(this.scorer, side), ...gaps);
    return side;
  }

  doubleTap() {
    return this.hoop(40 + this.below(111));
  }

  /** Someone else taps the same hoop, if their page lets them. */
  async bothTap() {
    const other = this.any(this.phones.filter((phone) => phone !== this.scorer));
    const side = await this.hoop();
    if (side !== undefined && (await this.getReady(other)))
      await this.use(other, sideKey(other, side));
  }

  async undo() {
    const gap = 40 + this.below(111);
    if (!(await this.getReady(this.scorer))) return;
    const { lastHoop } = await look(this.scorer);
    const side = (await this.club.api("/games/1")).names.findIndex((name) =>
      lastHoop.endsWith(name),
    );
    if (side < 0 || !this.meant[side]) return;
    this.meant[side]--;
    await this.use(this.scorer, key(this.scorer, "Undo"), gap);
  }

  loseSignal() {
    this.any([this.scorer, ...this.phones]).signal.become("none");
  }

  loseReplies() {
    this.scorer.signal.become("deaf");
  }

  findSignal() {
    this.any([this.scorer, ...this.phones]).signal.become("good");
  }

  /** The signal is back for just long enough to load the page. */
  async reload() {
    const { page, signal } = this.any([this.scorer, ...this.phones]);
    const before = ["good", "none", "deaf"].find(signal.is);
    signal.become("good");
    await page.reload({ timeout: 30_000 });
    await page.locator(".scorer").waitFor({ timeout: 30_000 });
    signal.become(before);
  }

  /** The new scorer has seen the old one's phone, and so minds a score that differs from it. */
  async handOver() {
    this.scorer = this.any(this.phones.filter((phone) => phone !== this.scorer));
    if (`${(await look(this.scorer)).score}` !== `${this.meant}`) this.wasAsked = true;
    await this.getReady(this.scorer);
  }

  async backUp() {
    if (!this.isTyped) this.goBack = await this.club.backUp();
  }

  async restore() {
    await this.goBack();
    this.isTyped = false;
    await pause(300);
  }

  async restart() {
    await this.club.kill();
    await this.club.start();
  }

  async typeResult() {
    await this.event.act({ type: "result", match: 1, score: "99-0" });
    this.isTyped = true;
    await pause(300);
  }

  /** Answers every question at random, until each page says that all is saved. */
  async answerQuestions() {
    for (let calm = 0, tries = 0; calm < 3; tries++) {
      assert(tries < 200, "The pages never came to rest.");
      await pause(150);
      calm++;
      for (const phone of this.phones) {
        const { isSaved, isHalted, answers } = await look(phone);
        const choices = answers.filter((text) => /^(Keep|Send them|Confirm)/.test(text));
        if (!isSaved || answers.length) calm = 0;
        if (!choices.length) await putOff(phone);
        if (!choices.length && !isHalted) continue;
        this.wasAsked = true;
        const answer = choices.includes("Confirm") ? "Confirm" : (this.any(choices) ?? "See why");
        // The question may go by itself first, when another phone has answered it.
        await key(phone, answer)
          .click({ timeout: 1000 })
          .catch(() => {});
        await pause(450);
      }
    }
  }

  async mend() {
    for (let tries = 0; tries < 100; tries++) {
      await this.getReady(this.scorer);
      const { score } = await look(this.scorer);
      if (`${score}` === `${this.meant}`) return;
      const isOver = score.some((points, side) => points > this.meant[side]);
      const missing = score.findIndex((points, side) => points < this.meant[side]);
      await this.use(
        this.scorer,
        isOver ? key(this.scorer, "Undo") : sideKey(this.scorer, missing),
      );
    }
  }

  async quietMoment() {
    for (const { signal } of this.phones) signal.become("good");
    await this.answerQuestions();
    if (this.isTyped) await this.event.act({ type: "reopen", match: 1 });
    this.isTyped = false;
    await this.answerQuestions();
    // A scorer whose phone has been taken from them is asked for the score before going on.
    await this.getReady(this.scorer);
    if (this.wasAsked) await this.mend();
    await this.answerQuestions();
    await this.checkHonesty();
    const saved = (await this.savedScores()).pop();
    assert.equal(saved, `${this.meant}`, `The server has ${saved}, and the lawn ${this.meant}.`);
    for (const phone of this.phones)
      await eventually(async () => `${(await look(phone)).score}`, saved);
    this.moments[this.wasAsked ? "asked" : "unasked"]++;
    this.wasAsked = false;
  }
}

for (const seed of SEEDS) {
  test(`day ${seed}: the server holds what was meant, or someone was asked`, async (t) => {
    const club = await openClub(t);
    const event = await startEvent(club, { first_to: 99, lawns: 1 });
    const [{ key: lawnKey }] = (await club.api("/events/1/keys")).lawns;
    const phones = [];
    for (let count = 0; count < 3; count++) {
      const signal = await openSignal(t, club);
      const page = await club.open(`${signal.address}/events/1/lawns/1#key=${lawnKey}`, TOUCH);
      await hasTables(page);
      page.setDefaultTimeout(3000);
      phones.push({ page, signal });
    }
    const below = dice(seed);
    const day = new Day(club, event, phones, below);
    await day.backUp();
    const mishaps = [...MISHAPS];
    const order = MISHAPS.map(() => mishaps.splice(below(mishaps.length), 1)[0]);
    for (const [count, mishap] of order.entries()) {
      t.diagnostic(`${mishap} at ${day.meant}`);
      await day[mishap]();
      await day.checkHonesty();
      if (count % 5 === 4) await day.quietMoment();
    }
    // Pages that asked about everything would pass all the checks above.
    assert(day.moments.unasked > 0, JSON.stringify(day.moments));
  });
}
