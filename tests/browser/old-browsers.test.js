// A browser that cannot run the pages is told which ones can. Chromium plays its part.

import assert from "node:assert/strict";
import { test } from "node:test";
import { openClub, PHONE } from "./club.js";

const VERSIONS = /Safari [\d.]+ \(iOS [\d.]+\), Chrome \d+ (or|alebo) Firefox \d+/;

async function namesVersions(page) {
  for (const language of ["en", "sk"])
    await page.locator(`p[lang=${language}]`, { hasText: VERSIONS }).waitFor();
  assert.equal(await page.locator("html").evaluate((html) => html.scrollWidth), PHONE.width);
}

const AGES = {
  "without :has": () => (CSS.supports = (condition) => !condition.includes(":has")),
  "without CSS.supports": () => delete window.CSS.supports,
};

for (const [age, makeOld] of Object.entries(AGES)) {
  test(`a browser ${age} is told at once, and no page starts`, async (t) => {
    const club = await openClub(t);
    const device = await club.device();
    await device.addInitScript(makeOld);
    const page = await device.newPage();
    for (const path of ["/", "/manage", (await club.newGame()).link]) {
      await page.goto(path);
      assert(await page.locator("p[lang=en]").isVisible());
      await namesVersions(page);
      assert.equal(await page.evaluate(() => typeof FluentBundle), "undefined");
    }
  });
}

test("a browser without JavaScript is told too", async (t) => {
  const page = await (await openClub(t)).open("/", { javaScriptEnabled: false });
  await namesVersions(page);
});

test("a browser that is new enough gets the page in place of the message", async (t) => {
  const page = await (await openClub(t)).open("/");
  await page.getByRole("banner").waitFor();
  assert.equal(await page.getByText(VERSIONS).count(), 0);
  assert.equal(await page.evaluate(() => typeof FluentBundle), "object");
});
