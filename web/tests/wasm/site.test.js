// What only the static site does.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { ask, openGame, siteFolder } from "../back-end.js";
import { openPage, openTab } from "../browser.js";
import { startFileHost } from "../file-host.js";
import { root, scratch } from "../program.js";
import { exportedPgn, FLAWED_GAME, follow, listed, mayMove, paste, pieceOn, play, press, see } from "../user.js";

const site = await startFileHost(siteFolder);
const PHONE = { viewport: { width: 390, height: 664 }, hasTouch: true, serviceWorkers: "allow" };
const TWO_CHARIOTS = "4k4/9/9/9/9/9/9/9/RR7/3K5 w";

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const choose = (page, name, buffer, mimeType = "text/plain") =>
  page.locator("dialog [type=file]").setInputFiles({ name, mimeType, buffer: Buffer.from(buffer) });
const inEncoding = (encoding, input) => execFileSync("iconv", ["-f", "utf-8", "-t", encoding], { input });

// Keeps a record of each worker, and lets a test hide the tab.
function spyOnWorkers() {
  window.workers = [];
  window.Worker = class extends Worker {
    constructor(...words) {
      super(...words);
      window.workers.push(this);
      this.addEventListener("message", ({ data }) => data.progress || Object.assign(this, data, { route: null }));
    }
    postMessage(message) {
      Object.assign(this, { route: message.route, ceiling: message.setup.megabytes });
      const promised = window.workers.map((each) => (each.isEnded ? 0 : each.route ? each.ceiling : each.megabytes));
      const total = promised.reduce((sum, each) => sum + each);
      if (/scan|diagram|library/.test(this.route)) window.mostPromised = Math.max(window.mostPromised ?? 0, total);
      super.postMessage(message);
    }
    terminate() {
      this.isEnded = true;
      super.terminate();
    }
  };
  window.setHidden = (value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("one visit takes under 4 MB, and a phone then does everything with the network off", async (context) => {
  const host = await startFileHost(siteFolder);
  const first = await openPage(host.address, PHONE);
  await untilKept(first);
  await mayMove(first);
  const bytes = host.sent.reduce((sum, content) => sum + gzipSync(content).length, 0);
  context.diagnostic(`the first visit takes ${bytes} bytes, gzipped`);
  assert.ok(bytes <= 4_000_000);
  const devTools = await first.context().newCDPSession(first);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  const obstacles = installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito");
  assert.deepEqual(obstacles, []);
  host.stop();
  await first.context().setOffline(true);
  await first.close();

  const page = await openTab(first.context(), `${host.address}?from=home`);
  await page.getByLabel("Engine").check();
  await page.locator(".engine-lines button").nth(2).waitFor();
  await page.getByLabel("Engine").uncheck();
  for (const [encoding, red, moves] of [
    ["gbk", "许银川", "炮二平五 马８进７ 2. 炮五进四 马７进５"],
    ["big5", "許銀川", "炮二平五 馬８進７ 2. 炮五進四 馬７進５"],
  ]) {
    await press(page, "Import");
    await choose(page, "a.pgn", inEncoding(encoding, `[Red "${red}"]\n1. ${moves} *`));
    await page.waitForFunction((name) => document.querySelector("main input:not([type])")?.value.includes(name), red);
    assert.match(await exportedPgn(page), new RegExp(`"${red}".*C5\\+4`, "s"));
    await press(page, "Close");
  }
  await press(page, "Review the game");
  await press(page, "Next error");
  await page.getByRole("button", { name: "Refutation:" }).waitFor();
  await paste(page, TWO_CHARIOTS);
  await pieceOn(page, "a1", "red");
  await press(page, "Mate");
  await press(page, "Look for a forced mate");
  await see(page, /mates in 2/);
  const { bytes: picture } = await ask(page, "diagram", { fen: TWO_CHARIOTS, format: "png", width: 282 });
  await press(page, "Import");
  await choose(page, "a.png", picture, "image/png");
  await press(page, "Red to move");
  assert.equal(await page.getByLabel("FEN").inputValue(), TWO_CHARIOTS);
  await page.goto(`${host.address}#/puzzles`);
  await see(page, "0 of 120 solved");
  await page.goto(`${host.address}index.html#/play`);
  await press(page, "Start");
  await play(page, "h2e2");
  await page.locator(".move-list button").nth(1).waitFor();
});

test("every level moves, a flag falls, and nothing is offered that needs a server", async () => {
  const page = await openPage(`${site.address}#/play`);
  assert.deepEqual(await page.getByLabel("Opponent").innerText(), "The engine\nSomeone at this screen");
  const { levels } = await ask(page, "about");
  assert.equal(levels.length, 8);
  for (const { level } of levels) {
    const { id, version } = await ask(page, "game/create", { level, moves: "a3a4 i6i5 a0a1" });
    assert.equal((await ask(page, "game/get", { id, after: version })).plies, 4);
  }
  await openGame(page, { opponent: "local", clock: "0.5", moves: "h2e2 h9g7" });
  await page.locator(".game-over").getByText(/time/).waitFor();
  await follow(page, "Ratings");
  await see(page, "Leaderboard");
  assert.equal(await page.getByText("Free a name").count(), 0);
  await follow(page, "Analyse");
  await mayMove(page);
  assert.deepEqual(await page.locator(".tabs button").allTextContents(), ["Openings", "Library", "Review", "Mate"]);
});

test("a search stops when asked and while the tab is hidden, and the workers keep within their share of 256 MB", async () => {
  const page = await openPage(site.address, { script: spyOnWorkers });
  // A worker that had not stopped would be ended, or go on for 20 s.
  const untilSearching = (is) =>
    page.waitForFunction((wanted) => window.workers.some(({ route }) => route === "analysis") === wanted, is, {
      timeout: 10_000,
    });
  await page.getByLabel("Engine").check();
  await page.locator(".engine-lines button").nth(2).waitFor();
  await page.evaluate(() => window.setHidden(true));
  await untilSearching(false);
  await page.evaluate(() => window.setHidden(false));
  await untilSearching(true);
  await page.getByLabel("Engine").uncheck();
  await untilSearching(false);

  await ask(page, "review", { moves: "h2e2" });
  await ask(page, "solve", { fen: TWO_CHARIOTS });
  await ask(page, "game/list");
  await ask(page, "library/find");
  // A photograph with no Exif, whose pixels alone would fill its worker.
  const { bytes } = await ask(page, "diagram", { fen: TWO_CHARIOTS, format: "png", width: 564 });
  const photograph = await page.evaluate(async (png) => {
    const canvas = new OffscreenCanvas(6000, 5000);
    const pen = canvas.getContext("2d", { alpha: false });
    pen.imageSmoothingEnabled = false;
    pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(png)])), 2000, 1000, 1692, 1866);
    return [...new Uint8Array(await (await canvas.convertToBlob({ type: "image/jpeg", quality: 0.5 })).arrayBuffer())];
  }, bytes);
  await press(page, "Import");
  await choose(page, "a.jpg", photograph, "image/jpeg");
  await press(page, "Red to move");
  assert.equal(await page.getByLabel("FEN").inputValue(), TWO_CHARIOTS);

  // These two may grow to 112 and 80 MB, so one must wait for the other.
  await Promise.all([ask(page, "diagram", { format: "png" }), ask(page, "library/find")]);
  const mostPromised = await page.evaluate(() => window.mostPromised);
  assert.ok(mostPromised > 112 && mostPromised <= 176, String(mostPromised));
  assert.equal((await ask(page, "position")).legal.length, 44);
});

test("two tabs share their games, and write over nothing of each other's", async () => {
  const first = await openPage(site.address);
  await openGame(first, { opponent: "local" });
  await play(first, "h2e2");
  await pieceOn(first, "e2", "red");
  const second = await openTab(first.context(), first.url());
  await play(second, "h9g7");
  await pieceOn(first, "g7", "black");
  await Promise.all([first, second, first, second].map((page) => ask(page, "game/create", { opponent: "local" })));
  await first.reload();
  assert.equal((await ask(first, "game/list")).games.length, 5);

  const { id, token } = await ask(first, "game/create", { opponent: "local", clock: "600", moves: "h2e2 h9g7" });
  await first.waitForTimeout(1000);
  await ask(second, "game/create", { opponent: "local" });
  await first.reload();
  const answers = [await ask(first, "game/get", { id }), await ask(second, "game/move", { id, token, move: "a3a4" })];
  for (const { red } of answers) assert.ok(red.milliseconds < 599_500, "a tab has given time back");
});

// Has a method of IndexedDB throw in the games' worker. With no name for the error, it works again.
function breakStorage(page, method, errorName) {
  const worker = page.workers().find((each) => each.url().endsWith("file-worker.js"));
  return worker.evaluate(
    ([name, error]) => {
      const { prototype } = IDBObjectStore;
      const sound = (prototype[`sound ${name}`] ??= prototype[name]);
      prototype[name] = function (...words) {
        if (error && this.name === "files") throw new DOMException("", error);
        return sound.apply(this, words);
      };
    },
    [method, errorName],
  );
}

test("when storage fails, the user is told, play goes on, and no game is lost", async () => {
  const first = await openPage(`${site.address}#/studies`);
  const second = await openTab(first.context(), first.url());
  const create = (page) => ask(page, "game/create", { opponent: "local" });
  const count = async (page) => (await ask(page, "game/list")).games.length;
  const mayLeave = () => first.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await create(first);
  await breakStorage(first, "put", "QuotaExceededError");
  await create(first);
  await see(first, "your latest games are not saved");
  await create(second);
  assert.deepEqual([await count(first), await count(second), await mayLeave()], [3, 2, false]);
  await breakStorage(first, "put");
  assert.deepEqual([await count(first), await count(second), await mayLeave()], [3, 3, true]);

  await create(second);
  await breakStorage(first, "get", "NotReadableError");
  await assert.rejects(ask(first, "game/backup"), /No backup was made/);
  await create(first);
  await breakStorage(first, "get");
  assert.deepEqual([await count(first), await count(second)], [5, 5]);

  // As a later version would leave it.
  await first.evaluate(() => new Promise((done) => (indexedDB.open("chuhe", 99).onsuccess = done)));
  await assert.rejects(ask(first, "library/backup"), /Reload the page/);
});

test("an update comes whole or not at all, leaves an open page its own files, and keeps the work", async () => {
  const [changed, next, broken] = ["package", "next", "broken"].map((name) => join(scratch, name));
  cpSync(join(root, "build/web/package"), changed, { recursive: true });
  appendFileSync(join(changed, "error.js"), "// the next version\n");
  execFileSync("node", [join(root, "web/site/build.js"), changed, next]);
  const [oldVersion, newVersion] = [siteFolder, next].map((folder) => readdirSync(join(folder, "v"))[0]);
  cpSync(next, broken, { recursive: true });
  rmSync(join(broken, "v", newVersion, "web/site/file-worker.js"));

  const host = await startFileHost(siteFolder);
  const page = await openPage(host.address, PHONE);
  const versionOf = (tab) => tab.evaluate(() => /v\/(\w+)/.exec(document.querySelector("script").src)[1]);
  const update = (folder) => {
    host.folder = folder;
    return page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!/activated|redundant/.test(worker.state)) await new Promise((done) => (worker.onstatechange = done));
      return worker.state;
    });
  };
  await untilKept(page);
  await openGame(page, { opponent: "local", moves: "h2e2" });
  await pieceOn(page, "e2", "red");
  assert.equal(await update(broken), "redundant");
  await page.reload();
  await pieceOn(page, "e2", "red");
  assert.equal(await versionOf(page), oldVersion);

  assert.equal(await update(next), "activated");
  const other = await openTab(page.context(), page.url());
  await pieceOn(other, "e2", "red");
  assert.equal(await versionOf(other), newVersion);
  // That starts a worker, whose files the host no longer has.
  assert.equal((await ask(page, "solve", { fen: TWO_CHARIOTS })).mate, 2);
  await other.close();
  await page.reload();
  await pieceOn(page, "e2", "red");
  assert.equal(await versionOf(page), newVersion);
  while ((await page.evaluate(() => caches.keys())).length > 1) await page.waitForTimeout(50);
  assert.match((await page.evaluate(() => caches.keys()))[0], new RegExp(newVersion));
});

test("a backup takes games, ratings, the library, studies and progress to another browser", async () => {
  const progress = { isSolved: true, step: 2, due: null };
  const old = await openPage(site.address, { stored: { "progress.a w": progress } });
  await paste(old, FLAWED_GAME);
  await listed(old, "C2.5").waitFor();
  await old.getByLabel("Comment").fill("Kept");
  await ask(old, "library/import", { text: FLAWED_GAME });
  const lost = await openGame(old, { name: "甲", level: 3 });
  await play(old, "h2e2");
  await old.locator(".move-list button").nth(1).waitFor();
  await ask(old, "game/resign", lost);
  const { id } = await openGame(old, { opponent: "local", moves: "c3c4" });
  await press(old, "Settings");
  const [download] = await Promise.all([old.waitForEvent("download"), press(old, "Save a backup")]);
  const backup = readFileSync(await download.path());

  const page = await openPage(`${site.address}#/analysis?moves=g3g4`);
  await listed(page, "P3+1").waitFor();
  await press(page, "Settings");
  await choose(page, "cut.jsonl", backup.subarray(0, -9));
  await see(page, "cut.jsonl: it is damaged or cut short");
  assert.deepEqual((await ask(page, "game/list")).games, []);
  await choose(page, "backup.jsonl", backup);
  await see(page, "Saved games: 2. Library: 1.");
  await press(page, "Settings");
  await choose(page, "backup.jsonl", backup);
  await see(page, "New studies: 0. Saved games: 0. Library: 0.");

  await page.reload();
  await listed(page, "P3+1").waitFor();
  assert.deepEqual(await ask(page, "game/list"), await ask(old, "game/list"));
  // Between equals, Elo's rule moves half of the largest change.
  const { players } = await ask(page, "leaderboard");
  assert.deepEqual(players, [{ name: "甲", rating: 980, wins: 0, draws: 0, losses: 1 }]);
  assert.equal((await ask(page, "library/find", { red: "甲" })).games, 1);
  assert.deepEqual(await page.evaluate(() => JSON.parse(localStorage["chuhe.1.progress.a w"])), progress);
  await follow(page, "Studies");
  await follow(page, "甲 – 乙");
  await page.locator(".comment", { hasText: "Kept" }).waitFor();
  await page.goto(`${site.address}#/game?id=${id}`);
  await play(page, "h9g7");
  await pieceOn(page, "g7", "black");
});

test("the npm package works in a page as it is", async () => {
  const host = await startFileHost(join(root, "build/web"));
  const page = await openPage(`${host.address}package/types.js`);
  const found = await page.evaluate(async (fen) => {
    const { Board, Engine } = await import("./index.js");
    const [engine, depths] = [new Engine(), []];
    for await (const { depth } of engine.analyse(new Board(), { time: 3_600_000 })) if (depths.push(depth) === 3) break;
    return [new Board().legalMoves().length, depths, (await engine.solve(fen)).mate];
  }, TWO_CHARIOTS);
  assert.deepEqual(found, [44, [1, 2, 3], 2]);
});
