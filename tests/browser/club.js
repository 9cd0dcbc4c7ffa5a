// A real server on loopback and a real browser, for one test at a time. The browser is Chromium,
// unless FIREFOX gives the path of a Firefox.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const MANAGER_KEY = "the-manager-of-this-test";
/** A name for loopback that a browser trusts no more than an address on a LAN. */
export const LAN_HOST = "referee.test";
export const PHONE = { width: 320, height: 568 };
export const SCREEN = { width: 1920, height: 1080 };

const root = fileURLToPath(new URL("../..", import.meta.url));
const program =
  process.env.REFEREE ??
  resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug", "referee");
const executablePath =
  process.env.CHROMIUM ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);

export const LAUNCH = {
  executablePath,
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-sync",
    "--no-proxy-server",
    `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1`,
  ],
};
const firefox = process.env.FIREFOX ? await import("../other-browsers/firefox.js") : null;

async function launch() {
  if (firefox) return firefox.launchFirefox(LAN_HOST);
  assert(executablePath, "Install Chromium, or set CHROMIUM to its path.");
  return chromium.launch(LAUNCH);
}

/** The browser starts with the first device, since the tests in WebKit need only the server. */
let launched;
after(async () => (await launched)?.close());

/** Runs in each page, so that `tap` can tell if a click came too soon to count. */
function noteIgnoredClicks() {
  addEventListener("click", () => (window.wasIgnored = true), true);
  document.addEventListener("click", () => (window.wasIgnored = false), true);
}

/**
 * Starts a server with a new file, or a copy of `database`. Any script error on any of its pages
 * fails the test.
 */
export async function openClub(test, database, flags = []) {
  const folder = mkdtempSync(join(tmpdir(), "referee-"));
  if (database) copyFileSync(database, join(folder, "club.db"));
  const contexts = [];
  const errors = [];
  let server;
  let restores = 0;

  const club = {
    address: "",
    folder,
    file: "club.db",

    async start(file = club.file) {
      club.file = file;
      const port = club.address ? new URL(club.address).port : "0";
      server = spawn(program, ["serve", "--db", join(folder, file), "--port", port, ...flags], {
        env: { ...process.env, REFEREE_MANAGER_KEY: MANAGER_KEY },
        stdio: ["ignore", "pipe", "inherit"],
      });
      club.address = await new Promise((found, failed) => {
        server.on("error", failed).on("exit", () => failed(new Error("The server stopped.")));
        server.stdout.on("data", (text) => {
          const address = /http:\/\/127\.0\.0\.1:\d+/.exec(text);
          if (address) found(address[0]);
        });
      });
    },

    async kill() {
      if (server.kill("SIGKILL")) await once(server, "exit");
    },

    /** Gives the way to start again from how things stand now. */
    async backUp() {
      const headers = { Authorization: `Bearer ${MANAGER_KEY}`, Connection: "close" };
      const backup = await (await fetch(`${club.address}/api/backup`, { headers })).arrayBuffer();
      return async function restore() {
        await club.kill();
        const file = `restored-${++restores}.db`;
        writeFileSync(join(folder, file), Buffer.from(backup));
        await club.start(file);
      };
    },

    /** What the program prints at the command line. */
    run: (...words) => execFileSync(program, words, { encoding: "utf8", stdio: "pipe" }),

    /** Calls the API as the manager. A body makes it a POST. */
    async api(path, body) {
      const response = await fetch(`${club.address}/api${path}`, {
        method: body ? "POST" : "GET",
        headers: { Authorization: `Bearer ${MANAGER_KEY}`, Connection: "close" },
        body: JSON.stringify(body),
      });
      const answer = await response.json();
      assert(response.ok, answer.message);
      return answer;
    },

    async newGame(fields) {
      const { id, key } = await club.api("/games", {
        game: "croquet",
        names: ["Ada", "Bea"],
        ...fields,
      });
      const state = () => club.api(`/games/${id}`);
      async function act(...actions) {
        for (const action of actions) {
          const { last, actions: count } = await state();
          await club.api(`/games/${id}/actions`, { id: `api-${count}`, after: last, action });
        }
      }
      return { id, key, link: `/games/${id}/score#key=${key}`, state, act };
    },

    /** A browser with storage of its own. */
    async device(options) {
      const browser = await (launched ??= launch());
      const context = await browser.newContext({
        baseURL: club.address,
        viewport: PHONE,
        locale: "en-GB",
        ...options,
      });
      context.setDefaultTimeout(15_000);
      await context.addInitScript(noteIgnoredClicks);
      context.on("weberror", (error) => {
        if (!firefox?.isHarmless(error.error())) errors.push(error.error().stack);
      });
      context.on("console", (message) => {
        const expected = message.text().startsWith("Failed to load resource");
        if (message.type() === "error" && !expected) errors.push(message.text());
      });
      contexts.push(context);
      return context;
    },

    async open(path, options) {
      const page = await (await club.device(options)).newPage();
      await page.goto(path);
      return page;
    },
  };

  test.after(async () => {
    for (const context of contexts) await context.close();
    await club.kill();
    rmSync(folder, { recursive: true });
    assert.deepEqual(errors, []);
  });
  await club.start();
  return club;
}
