// Starts the browser for the tests: Chromium, or with BROWSER=firefox, Firefox. CHROMIUM or FIREFOX may name the program.

import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import { chromium, firefox } from "playwright-core";

const onPath = (name) => execFileSync("which", [name], { encoding: "utf8" }).trim();

export function launchChromium(executablePath = process.env.CHROMIUM ?? onPath("chromium")) {
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"];
  return chromium.launch({ executablePath, args });
}

// Later versions of Playwright than the one in package.json send a command that Firefox ESR lacks.
const browser = await (process.env.BROWSER === "firefox"
  ? firefox.launch({ channel: "moz-firefox", executablePath: process.env.FIREFOX ?? onPath("firefox-esr") })
  : launchChromium());
after(() => browser.close());
// A page left open would go on analysing, and use up the server's places for searches.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

// Any error in the page's scripts fails the test.
export async function openTab(context, address) {
  const page = await context.newPage();
  page.on("pageerror", (error) => {
    // Firefox reports every streamed answer that the page gives up.
    if (!/AbortError/.test(String(error))) throw error;
  });
  await page.goto(address);
  return page;
}

// In a browser of its own. `stored` is what that has kept from earlier visits; by default, that the engine is off.
export async function openPage(address, { stored = {}, script, via = browser, ...options } = {}) {
  const context = await via.newContext({ locale: "en-GB", serviceWorkers: "block", ...options });
  // On a busy machine, the site's one thread takes long over a whole game's review.
  context.setDefaultTimeout(120_000);
  await context.addInitScript(
    (entries) => {
      if (location.protocol !== "http:" || localStorage.length > 0) return;
      for (const [name, value] of entries) localStorage.setItem(`chuhe.1.${name}`, JSON.stringify(value));
    },
    Object.entries({ settings: { engine: false }, ...stored }),
  );
  if (script) await context.addInitScript(script);
  return openTab(context, address);
}
