// What every page must pass.

import assert from "node:assert/strict";
import axe from "axe-core";

/** With its folds open, axe finds no fault on the page, and nothing runs off its side. */
export async function accessible(page) {
  await page.evaluate(() =>
    document.querySelectorAll("details").forEach((own) => (own.open = true)),
  );
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const faults = await page.evaluate(async () => {
    const { violations } = await window.axe.run({ preload: false, resultTypes: ["violations"] });
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target }) => `${id}: ${target}`),
    );
    const isWide = ({ scrollWidth, clientWidth }) => scrollWidth > clientWidth;
    const spills = [...document.querySelectorAll("html, dialog")].filter(isWide);
    return [...found, ...spills.map(({ localName }) => `too wide: ${localName}`)];
  });
  assert.deepEqual(faults, [], `${page.url()}\n${faults.join("\n")}`);
}
