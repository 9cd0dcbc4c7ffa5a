// An ordinary Firefox for the tests in `tests/browser`, driven over WebDriver BiDi.

import { firefox } from "playwright-core";

const LOST_STREAM = /^(Firefox can’t establish a connection|The connection) to .*\/stream/;
/** Firefox asks by itself for a printout's icon, and a printout may load nothing. */
const NO_ICON = /^Content-Security-Policy: .* \(img-src\) at \S+\/favicon\.ico /;

/** Firefox tells of these as if a script had failed. */
export const isHarmless = ({ stack }) => LOST_STREAM.test(stack) || NO_ICON.test(stack);

/** Runs in each page. */
function noteBodies() {
  const send = fetch;
  window.bodies = {};
  window.fetch = (path, options) => {
    if (options?.body) window.bodies[new URL(path, location).href] = options.body;
    return send(path, options);
  };
}

/** A caught request comes without its body, so `route.fetch` has to ask the page what it sent. */
function passBodiesOn(owner) {
  const catchRequests = owner.route.bind(owner);
  owner.route = (pattern, handle, options) =>
    catchRequests(
      pattern,
      (route, request) => {
        const send = route.fetch.bind(route);
        route.fetch = async () => {
          if (request.method() === "GET") return send();
          const postData = await request
            .frame()
            .evaluate((url) => window.bodies[url], request.url());
          return send({ postData });
        };
        return handle(route, request);
      },
      options,
    );
}

/** Over BiDi, `fill` adds to what a box for a number holds, so each box is emptied first. */
async function mendFilling(browser) {
  const page = await browser.newPage();
  const locators = Object.getPrototypeOf(page.locator("input"));
  const { fill } = locators;
  locators.fill = async function (text, options) {
    if ((await this.getAttribute("type")) === "number") await fill.call(this, "", options);
    await fill.call(this, text, options);
  };
  await page.close();
}

/** `localHost` is a name that is to stand for loopback. */
export async function launchFirefox(localHost) {
  const browser = await firefox.launch({
    channel: "moz-firefox",
    executablePath: process.env.FIREFOX,
    firefoxUserPrefs: {
      "network.dns.localDomains": localHost,
      "network.proxy.type": 0,
      // As on a phone, a scroll bar takes none of the page's width.
      "ui.useOverlayScrollbars": 1,
    },
  });
  await mendFilling(browser);
  return {
    close: () => browser.close(),
    async newContext(options) {
      const context = await browser.newContext(options);
      await context.addInitScript(noteBodies);
      passBodiesOn(context);
      return context.on("page", passBodiesOn);
    },
  };
}
