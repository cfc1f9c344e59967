// The library's screen, its explorer and its routes.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { startBackEnd, withServer } from "./back-end.js";
import { openPage } from "./browser.js";
import { scratch } from "./program.js";
import { startServer } from "./server.js";
import { follow, pieceOn, press, see } from "./user.js";

const server = await startBackEnd(["--db", join(scratch, "club.db")]);
const MARKUP = "<img src=x onerror=alert(1)>";
const GAMES = `[Red "呂欽"][Black "廣東 許銀川"][Date "2001"] h2e2 h9g7 h0g2 0-1
[Red "许银川"][Black "${MARKUP}"][Date "2009"] h2e2 h7e7 1-0
[Red "甲"][Black "乙"] c3c4 a9a4 *`;

test("files are dropped in, searched, and opened on the board", async () => {
  const page = await openPage(`${server.address}#/library`);
  await see(page, "The library is empty.");
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "club.pgn"));
    document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
  }, GAMES);
  await see(page, "Added 3 games. Duplicates: 0. Partly read: 1.");
  await see(page, /club.pgn, line 3/);
  await see(page, `许银川 – ${MARKUP}`);
  assert.equal(await page.locator("main img").count(), 0);

  await page.getByLabel("Black", { exact: true }).fill("许银川");
  await press(page, "Search");
  await see(page, /^1 game$/);
  await follow(page, "呂欽 – 廣東 許銀川");
  await press(page, "Library");
  await press(page, "C2.5");
  await pieceOn(page, "e2", "red");
  await see(page, "List 2 games");
  await page.getByLabel("Player", { exact: true }).fill("許銀川");
  await see(page, "List 1 game");
  assert.deepEqual(await page.locator(".explorer button.move").allTextContents(), ["H8+7"]);
  await page.goBack();
  assert.equal(await page.getByLabel("Black", { exact: true }).inputValue(), "许银川");
});

test("a guest sees only a library that was named, and nothing of the host's folders", withServer, async () => {
  const personal = await startServer(0, ["--games", join(scratch, "personal.db")]);
  assert.equal((await personal.callAsGuest("/library/find", {})).http, 403);
  const file = join(scratch, "damaged.db");
  const sharing = await startServer(0, ["--db", file, "--games", join(scratch, "sharing.db")]);
  assert.equal((await sharing.callAsGuest("/library/find", { source: "/" })).http, 403);
  writeFileSync(file, "damaged");
  assert.match(JSON.stringify(await sharing.call("/library/find", {})), /damaged\.db/);
  assert.match(JSON.stringify(await sharing.callAsGuest("/library/find", {})), /"the library cannot be read"/);
});

test("a guest may search but not change, and no request names a file", withServer, async () => {
  const found = await server.callAsGuest("/library/find", { player: ["甲"] });
  assert.deepEqual([found.games, found.may_change, found.list[0].source], [1, false, undefined]);
  assert.equal((await server.callAsGuest("/library/remove", { id: found.list[0].id })).http, 403);
  assert.equal((await server.callAsGuest("/library/import", { text: "a3a4" })).http, 403);
  assert.equal((await server.call("/library/import", { name: "../examples/games.pgn" })).added, 0);
  assert.equal((await server.call("/library/find", { ecco: "Z99" })).http, 400);
  assert.equal((await server.call("/library/remove", { id: found.list[0].id })).removed, 1);
  assert.equal((await server.call("/library/game", { id: found.list[0].id })).http, 404);
});
