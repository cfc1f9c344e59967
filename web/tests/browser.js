// Starts Chromium for the browser tests. CHROMIUM may name the program.

import { execFileSync } from "node:child_process";
import { after, afterEach } from "node:test";
import { chromium } from "playwright-core";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(() => browser.close());
// A page left open would go on analysing, and use up the server's places for searches.
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));

// Any error in the page's scripts fails the test.
export async function openPage(address, options = {}) {
  const page = await (await browser.newContext({ locale: "en-GB", ...options })).newPage();
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(address);
  return page;
}
