// The site's search in Chromium against the native one: node bench/javascript/search.js [CHUHE].
// Each is charged the processor time of all its processes, so Chromium pays for the looks at its stop flag too.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { chromium } from "../../web/node_modules/playwright-core/index.mjs";
import { startFileHost } from "../../web/tests/file-host.js";
import { compare, root, suite } from "./rounds.js";

const NODES = 200_000;
const chuhe = process.argv[2] ?? fileURLToPath(new URL("build/release/chuhe", root));
const host = await startFileHost(fileURLToPath(new URL("build/web/site", root)));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
const devTools = await browser.newBrowserCDPSession();
const page = await browser.newPage();
await page.goto(`${host.address}#/studies`);
await page.locator("h1").waitFor();

async function browserSeconds() {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
}

function childrenSeconds() {
  const [user, system] = readFileSync("/proc/self/stat", "utf8").split(") ")[1].split(" ").slice(13, 15);
  return (Number(user) + Number(system)) / 100;
}

const inBrowser = (fen) =>
  page.evaluate(
    async (fields) => {
      const { ask } = await import(new URL("engine.js", document.querySelector('[href$="app.css"]').href).href);
      return ask("analysis", fields);
    },
    { fen, nodes: NODES, fresh: true },
  );
const flags = ["--nodes", String(NODES), "--threads", "1", "--hash", "16", "--json"];
const natively = (fen) => JSON.parse(execFileSync(chuhe, ["analyze", fen, ...flags]));
assert.deepEqual((await inBrowser(suite[0])).lines[0].pv, natively(suite[0]).lines[0].pv, "the searches differ");

async function speed(search, seconds) {
  const start = await seconds();
  let nodes = 0;
  for (const fen of suite) nodes += (await search(fen)).nodes;
  return nodes / ((await seconds()) - start);
}

await compare(
  `Chromium ${browser.version()} against native`,
  () => speed(inBrowser, browserSeconds),
  () => speed(natively, childrenSeconds),
);
await browser.close();
