// Starts Chromium and chuhe for the browser tests. CHUHE and CHROMIUM may name the programs.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const chuhe = process.env.CHUHE ?? join(root, "build/dev/chuhe");
export const scratch = mkdtempSync(join(tmpdir(), "chuhe-test-"));
process.env.CHUHE_HOME = join(scratch, "home");

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

// Any error in the page's scripts fails the test.
export async function openPage(address, options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => {
    throw error;
  });
  await page.goto(address);
  return page;
}
