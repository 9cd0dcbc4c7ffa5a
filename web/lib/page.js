// What every page shares: its start, its banner and the language switch.

import { recheck } from "../queue/sender.js";
import { openShelf } from "../queue/shelf.js";
import { askAboutHalts, heldTaps } from "../scorer/held.js";
import "./focus.js";
import "./thumbs.js";
import { complaint, isPrivate } from "./api.js";
import { button, fill, h, setText } from "./dom.js";
import { language, languages, say, setLanguage } from "./words.js";

let rebuild = () => {};

/**
 * Builds the page, and again for another language or a new key. That needs no signal, as a reload
 * would.
 * @param {(root: HTMLElement, signal: AbortSignal) => unknown} build `signal` ends that build.
 */
export async function startPage(build) {
  await openShelf();
  let current = new AbortController();
  rebuild = () => {
    current.abort();
    current = new AbortController();
    document.documentElement.lang = language;
    const root = h("div", { class: "page" });
    fill(document.body, heldTaps(current.signal), root);
    askAboutHalts(current.signal);
    build(root, current.signal);
    recheck();
  };
  addEventListener("hashchange", () => location.hash.includes("key=") && rebuild());
  rebuild();
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Referee`;
}

export function languageSwitch() {
  const others = languages.filter((code) => code !== language);
  return others.map((code) => {
    const choose = () => {
      setLanguage(code);
      rebuild();
      document.querySelector("button")?.focus();
    };
    const element = button(say("page-language", {}, code), choose, "language");
    element.lang = code;
    return element;
  });
}

/**
 * @param {string} title
 * @param {...import("./dom.js").Child} extras
 */
export function banner(title, ...extras) {
  setTitle(title);
  const mark = h("img", { src: "/web/icon.svg", alt: say("page-all-games") });
  return h(
    "header",
    { class: "banner" },
    h("a", { href: "/", class: "mark" }, mark),
    h("h1", {}, title),
    h("div", { class: "extras" }, extras, languageSwitch()),
  );
}

/**
 * Gives a page that has its banner another title.
 * @param {string} title
 */
export function retitle(title) {
  setTitle(title);
  const heading = document.querySelector(".banner h1");
  if (heading) setText(heading, title);
}

/** Says whether what the page shows is current. */
export function connectionBadge() {
  const element = h("span", { class: "badge", role: "status" }, say("page-connecting"));
  /** @param {boolean} connected */
  function show(connected) {
    element.dataset.tone = connected ? "good" : "warning";
    setText(element, say(connected ? "page-live" : "page-offline"));
  }
  return { element, show };
}

/**
 * Stands in for content that is missing.
 * @param {string} heading
 * @param {...import("./dom.js").Child} rest
 */
export function emptyState(heading, ...rest) {
  const parts = rest.map((part) => (typeof part === "string" ? h("p", {}, part) : part));
  return h("div", { class: "empty" }, h("h2", {}, heading), parts);
}

/**
 * Says why a game or an event cannot be shown, if the server has said.
 * @param {import("./api.js").Reply} reply
 * @param {string} missing The heading for one that does not exist.
 */
export function unavailable(reply, missing) {
  const board = h("a", { class: "button", href: "/" }, say("page-all-games"));
  if (reply.status === 404) return emptyState(missing, say("page-no-game-why"), board);
  return isPrivate(reply) ? emptyState(say("page-private"), complaint(reply), board) : null;
}

/** The number in a path such as `/games/3/score`. */
export const idInPath = () => Number(location.pathname.split("/")[2]);

/** The second number in a path such as `/events/3/lawns/2`. */
export const partInPath = () => Number(location.pathname.split("/")[4]);
