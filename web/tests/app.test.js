import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { openPage } from "./browser.js";
import { chuhe, root } from "./program.js";
import { startServer } from "./server.js";

let server = await startServer();

const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
const pieceOn = (page, point, side) => page.locator(`.move-board .piece.${side}[data-point="${point}"]`).waitFor();
const fenOn = (page) => page.locator(".move-board").getAttribute("data-fen");

async function pixelOf(page, point, flipped) {
  const box = await page.locator(".move-board .frame").boundingBox();
  const [file, rank] = ["abcdefghi".indexOf(point[0]), Number(point[1])];
  const [across, down] = flipped ? [8 - file, rank] : [file, 9 - rank];
  return [box.x + (box.width * (across + 0.09)) / 8.18, box.y + (box.height * (down + 0.09)) / 9.18];
}

async function play(page, move, flipped = false) {
  await page.locator('[data-may-move="true"]').waitFor();
  for (const point of [move.slice(0, 2), move.slice(2)])
    await page.mouse.click(...(await pixelOf(page, point, flipped)));
}

test("a whole game against the engine ends in a panel, a review and a rating", async () => {
  const page = await openPage(`${server.address}#/play`);
  await page.getByLabel("Level").selectOption("1");
  await page.getByLabel("Your name").fill("<b>甲</b>");
  await press(page, "Start");
  await page.waitForURL(/game\?id=/);
  const id = page.url().split("=")[1];
  for (
    let game = await server.call(`/games/${id}`);
    game.result === "*";
    game = await server.call(`/games/${id}?after=${game.version}`)
  ) {
    if (game.turn !== "red") continue;
    await page.locator(`[data-fen="${game.fen}"]`).waitFor();
    await play(page, (await server.call("/analysis", { moves: game.moves, nodes: 30_000 })).best);
  }
  await page
    .locator(".game-over")
    .getByText((await server.call(`/games/${id}`)).reason)
    .first()
    .waitFor();
  await press(page, "Review the game");
  await page.getByRole("img", { name: "Score graph" }).waitFor();
  await page.getByRole("link", { name: "Ratings" }).click();
  await page.getByRole("cell", { name: "<b>甲</b>" }).waitFor();
});

test("two browsers play over the network before a spectator, through a reload and a killed server", async () => {
  const host = await openPage(`${server.address}#/play`);
  await host.getByLabel("Opponent").selectOption("friend");
  await host.getByLabel("Clock").selectOption("600+5");
  await press(host, "Start");
  const guest = await openPage(await host.getByLabel("Invitation").inputValue());
  const spectator = await openPage(await host.getByLabel("To watch").inputValue());
  await press(guest, "Join");
  await play(host, "h2e2");
  await play(guest, "h9g7", true);
  await pieceOn(host, "g7", "black");

  await server.stop("SIGKILL");
  await host.getByText("The connection is lost").waitFor();
  server = await startServer(server.port);
  await guest.reload();
  await host.getByText("The connection is lost").waitFor({ state: "hidden" });
  await play(host, "h0g2");
  await pieceOn(spectator, "g2", "red");
  assert.equal(await spectator.locator(".move-board").getAttribute("data-may-move"), "false");

  await pieceOn(guest, "g2", "red");
  await press(guest, "Offer a draw");
  await press(host, "Accept");
  for (const page of [host, guest, spectator]) await page.getByText("Draw by agreement").waitFor();
});

test("eight games in the tabs of one browser all follow their moves", async () => {
  const first = await openPage(`${server.address}#/play`);
  const tabs = [];
  for (let count = 0; count < 8; count++) {
    const game = await server.call("/games", { opponent: "local" });
    const page = await first.context().newPage();
    await page.goto(`${server.address}#/game?id=${game.id}`, { timeout: 10_000 });
    await pieceOn(page, "h2", "red");
    tabs.push({ page, game });
  }
  for (const { page, game } of tabs) {
    await server.call(`/games/${game.id}/move`, { move: "h2e2", token: game.token });
    await pieceOn(page, "e2", "red");
  }
});

test("a file is imported, reviewed, commented on and exported, and its link restores it", async () => {
  const page = await openPage(server.address);
  await press(page, "Import");
  const buffer = Buffer.from('[Red "甲"]\n1. 炮二平五 马8进7 {屏风马} (1... 炮8平5) 2. 炮五进四 马7进5 *');
  await page.locator("[type=file]").setInputFiles({ name: "game.pgn", mimeType: "text/plain", buffer });
  await press(page, "Review the game");
  await page
    .locator(".move-list")
    .getByRole("button", { name: /^C5\+4\?/ })
    .click();
  await page.locator(".move-board .mark.finding").waitFor();
  await page.getByRole("button", { name: "Refutation:" }).click();
  await pieceOn(page, "e6", "black");
  await page
    .locator(".move-list")
    .getByRole("button", { name: /^C5\+4\?/ })
    .click();
  await page.getByLabel("Comment").fill("Too soon");
  await page.waitForURL(/e2e6/);
  await page.reload();
  await pieceOn(page, "e6", "red");
  await press(page, "Export");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "PGN")]);
  assert.match(
    readFileSync(await download.path(), "utf8"),
    /\[Red "甲"\].*屏风马.*\(1\. \.\.\. C8\.5.*C5\+4.*Too soon/s,
  );
  const elsewhere = await openPage(await page.getByLabel("Link").inputValue());
  await pieceOn(elsewhere, "e6", "red");
});

test("a game that is reviewed on the page, once or twice, is exported as batch writes it", async () => {
  const text = readFileSync(join(root, "examples/games.pgn"), "utf8")
    .split("0-1\n")[0]
    .replace("炮８进３", "炮８进３ {巡河} (炮８进４)");
  const flags = ["--format", "pgn", "--notation", "wxf", "--lang", "en"];
  const expected = execFileSync(chuhe, ["batch", "-", ...flags], { input: text, encoding: "utf8", stdio: "pipe" });
  assert.match(expected, /The refutation/);
  const page = await openPage(server.address);
  await press(page, "Import");
  await page.getByLabel("Text").fill(text);
  await press(page, "Read the text");
  await page.getByText("Red – Black · chuhe example").waitFor();
  for (let times = 0; times < 2; times++) {
    await press(page, "Review the game");
    await page.getByRole("img", { name: "Score graph" }).waitFor();
    assert.doesNotMatch(await page.locator(".move-list").innerText(), /%eval/);
    await press(page, "Export");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "PGN")]);
    assert.equal(readFileSync(await download.path(), "utf8"), expected);
    await page.reload();
    await press(page, "Review");
  }
});

test("a puzzle takes any move that mates as fast, and no other", async () => {
  const page = await openPage(`${server.address}#/puzzles`);
  await page.getByRole("heading", { name: "mates in 1" }).waitFor();
  await press(page, "Load puzzles");
  await page.getByLabel("Text").fill("4k4/R8/9/9/9/9/9/9/1R7/3K5 w");
  await press(page, "Read the text");
  await page.getByText("1 / 1", { exact: true }).waitFor();
  await play(page, "a8a7");
  await page.getByText("Not that one").waitFor();
  for (const mate of ["b1b9", "b1f1"]) {
    await play(page, mate);
    await page.getByText("Solved!").waitFor();
    await press(page, "Again");
    await pieceOn(page, "b1", "red");
  }
});

test("moves are made by dragging and by the keyboard", async () => {
  const page = await openPage(server.address);
  await page.locator('[data-may-move="true"]').waitFor();
  await page.mouse.move(...(await pixelOf(page, "h2")));
  await page.mouse.down();
  await page.mouse.move(...(await pixelOf(page, "e2")), { steps: 3 });
  await page.mouse.up();
  await page.waitForURL(/h2e2/);
  await page.keyboard.press("ArrowLeft");
  await pieceOn(page, "h2", "red");
  for (const key of ["Enter", "Enter", "ArrowUp", "Enter"]) await page.locator(".move-board").press(key);
  await pieceOn(page, "e1", "red");
});

test("the editor names what is wrong with a position", async () => {
  const page = await openPage(`${server.address}#/editor`);
  await press(page, "Clear");
  await press(page, "B");
  await page.mouse.click(...(await pixelOf(page, "e5")));
  await page.getByText("elephant cannot stand on e5").waitFor();
  await press(page, "R");
  await page.mouse.click(...(await pixelOf(page, "e5")));
  await page.getByLabel("To move").selectOption("b");
  await press(page, "Analyse");
  await page.getByText("Black to move, in check").waitFor();
  assert.match(await fenOn(page), /^4k4\/9\/9\/9\/4R4\/9\/9\/9\/9\/3K5 b/);
});

test("every screen fits a phone, in Chinese", async () => {
  const page = await openPage(server.address, { locale: "zh-CN", viewport: { width: 375, height: 700 } });
  for (const [name, text] of [
    ["对弈", "新对局"],
    ["杀法", "步杀"],
    ["棋谱", "我的棋谱"],
    ["英雄榜", "才计分"],
    ["分析", "红方走棋"],
  ]) {
    await page.getByRole("link", { name, exact: true }).click();
    await page.locator("main").getByText(text).waitFor();
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375, name);
  }
});

test("the analysis board is as it was left, after a visit elsewhere", async () => {
  const page = await openPage(`${server.address}#/analysis`);
  await play(page, "h2e2");
  await pieceOn(page, "e2", "red");
  await press(page, "Mate");
  await page.getByRole("link", { name: "Ratings" }).click();
  await page.locator(".move-board").waitFor({ state: "detached" });
  await page.getByRole("link", { name: "Analyse" }).click();
  await pieceOn(page, "e2", "red");
  await page.getByRole("button", { name: "Look for a forced mate" }).waitFor();
});
