// WebKitGTK over WebDriver. Playwright drives only a WebKit of its own, which Debian does not have.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { setTimeout as pause } from "node:timers/promises";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { eventually, GLANCE } from "../browser/steps.js";

/** Runs in the page. It is the first that is in view, and within the dialog if one is open. */
function firstShown(selector, words) {
  const all = (document.querySelector("dialog[open]") ?? document).querySelectorAll(selector);
  const says = (it) => (it.ariaLabel ?? it.textContent).includes(words);
  return [...all].find((it) => says(it) && it.getClientRects().length && !it.disabled);
}

/** Runs in the page. A driver tells of no errors, so the page has to keep them. */
function noteErrors() {
  const note = (error) => (sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\n`);
  addEventListener("error", ({ message }) => note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
}

/** A browser with storage of its own. A script error after a page has loaded fails the test. */
export async function openDevice(test, address, size) {
  const port = await findFreePort();
  const service = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 30_000);
  const driver = WebDriver.createSession(new Executor(new HttpClient(url)), {});
  test.after(async () => {
    try {
      assert.equal(await driver.executeScript(() => sessionStorage.errors ?? ""), "");
    } finally {
      await driver.quit().finally(() => service.kill());
    }
  });
  await driver.manage().window().setRect(size);

  const read = (script, ...values) => driver.executeScript(script, ...values);
  const shown = () => read(() => document.body.innerText);
  const find = (selector, words = "") =>
    driver
      .wait(() => read(firstShown, selector, words), 15_000)
      .catch(async (cause) => {
        throw new Error(`No ${selector} says "${words}" in:\n${await shown()}`, { cause });
      });

  const device = {
    read,

    async open(path) {
      await driver.get(new URL(path, address).href);
      await read(noteErrors);
    },

    async reload() {
      await driver.navigate().refresh();
      await read(noteErrors);
    },

    /** It waits first, or the page would take it for half of a double tap. */
    async tap(selector, words) {
      await find(selector, words);
      await pause(GLANCE);
      await (await find(selector, words)).click();
    },

    press: (words) => device.tap("button", words),

    /** The link's page is opened afresh, so that its errors are noted too. */
    follow: async (words) => device.open(await (await find("a", words)).getAttribute("href")),

    async tapHoops(sides) {
      for (const side of sides) await device.tap(`button[data-side="${side}"]`);
    },

    async fill(label, text) {
      const box = await read((it) => it.control, await find("label", label));
      await box.clear();
      await box.sendKeys(text.replaceAll("\n", Key.ENTER));
    },

    sees: (words) =>
      eventually(async () => {
        const text = await shown();
        return text.includes(words) ? words : text;
      }, words),

    showsScore: (score) =>
      eventually(
        () =>
          read(() =>
            [...document.querySelectorAll(".side .score")]
              .filter((it) => it.getClientRects().length)
              .map((it) => it.textContent)
              .join("-"),
          ),
        score,
      ),

    async fitsItsWidth() {
      assert.equal(
        await read(() => Math.max(0, document.documentElement.scrollWidth - innerWidth)),
        0,
      );
    },
  };
  return device;
}
