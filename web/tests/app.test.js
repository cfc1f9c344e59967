import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ask, openGame, startBackEnd, withServer } from "./back-end.js";
import { openPage } from "./browser.js";
import { chuhe, root } from "./program.js";
import { startServer } from "./server.js";
import { exportedPgn, follow, paste, pieceOn, pixelOf, play, press, see } from "./user.js";

let server = await startBackEnd();

test("a whole game against the engine ends in a panel, a review and a rating", async () => {
  const page = await openPage(`${server.address}#/play`);
  await page.getByLabel("Level").selectOption("1");
  await page.getByLabel("Your name").fill("<b>甲</b>");
  await press(page, "Start");
  await page.waitForURL(/game\?id=/);
  const id = page.url().split("=")[1];
  for (
    let game = await ask(page, "game/get", { id });
    game.result === "*";
    game = await ask(page, "game/get", { id, after: game.version })
  ) {
    if (game.turn !== "red") continue;
    await page.locator(`[data-fen="${game.fen}"]`).waitFor();
    await play(page, (await ask(page, "analysis", { moves: game.moves, nodes: 30_000 })).best);
  }
  await page
    .locator(".game-over")
    .getByText((await ask(page, "game/get", { id })).reason)
    .first()
    .waitFor();
  await see(page, "<b>甲</b> 1000 →");
  await follow(page, "Review the game");
  await page.getByRole("img", { name: "Score graph" }).waitFor();
  const { plies } = await ask(page, "game/get", { id });
  await page.reload();
  await press(page, "End");
  await page.waitForURL(({ hash }) => new URLSearchParams(hash).get("moves")?.split(" ").length === plies);
  await page.getByRole("link", { name: "Ratings" }).click();
  await page.getByRole("cell", { name: "<b>甲</b>" }).waitFor();
});

test(
  "two browsers play over the network before a spectator, through a reload and a killed server",
  withServer,
  async () => {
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
    await host.getByText("Trying again").waitFor();
    server = await startServer(server.port);
    await guest.reload();
    await host.getByText("Trying again").waitFor({ state: "hidden" });
    await play(host, "h0g2");
    await pieceOn(spectator, "g2", "red");
    assert.equal(await spectator.locator(".move-board").getAttribute("data-may-move"), "false");

    await pieceOn(guest, "g2", "red");
    await press(guest, "Offer a draw");
    await press(host, "Accept");
    for (const page of [host, guest, spectator]) await see(page, "Draw by agreement");
  },
);

test("eight games in the tabs of one browser all follow their moves", withServer, async () => {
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
  assert.match(await exportedPgn(page), /\[Red "甲"\].*屏风马.*\(1\. \.\.\. C8\.5.*C5\+4.*Too soon/s);
  const elsewhere = await openPage(await page.getByLabel("Link").inputValue());
  await pieceOn(elsewhere, "e6", "red");
});

test("on a phone, a game takes its file's name, is explained under the board, and is exported in GBK", async () => {
  const page = await openPage(server.address, { viewport: { width: 390, height: 664 } });
  await press(page, "Import");
  const buffer = Buffer.from("1. 炮二平五 马8进7 2. 炮五进四 {屏风马} 马7进5 *");
  await page.locator("[type=file]").setInputFiles({ name: "第一轮.pgn", mimeType: "text/plain", buffer });
  await press(page, "Review the game");
  await press(page, "Next error");
  const [board, explanation] = [
    await page.locator(".move-board").boundingBox(),
    await page.getByRole("button", { name: "Refutation:" }).boundingBox(),
  ];
  assert.ok(explanation.y - board.y < 800, `it is ${explanation.y - board.y} px below the board's top`);
  assert.match(await page.locator(".move-list").innerText(), /屏风马\nchuhe: /);
  assert.equal(await page.getByLabel("Name of the study").inputValue(), "第一轮");
  if (process.env.BROWSER === "firefox") return; // Playwright does not hear of its downloads
  await press(page, "Export");
  await page.getByLabel("File encoding").selectOption("gbk");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "PGN")]);
  assert.match(new TextDecoder("gbk").decode(readFileSync(await download.path())), /屏风马/);
});

test("a game that is reviewed on the page, after a stop, once or twice, is exported as batch writes it", async () => {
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
  await Promise.all([press(page, "Review the game"), press(page, "Stop")]);
  for (const start of ["Review the game", "Review again"]) {
    await press(page, start);
    await page.getByRole("img", { name: "Score graph" }).waitFor();
    assert.doesNotMatch(await page.locator(".move-list").innerText(), /%eval/);
    assert.equal(await exportedPgn(page), expected);
    await page.reload();
  }
});

test("a lost answer makes no second game or move, and an invitation can be cancelled", withServer, async () => {
  const page = await openPage(`${server.address}#/play`);
  const count = async () => (await server.call("/games?count=200")).games.length;
  const before = await count();
  // The server gets each of these twice.
  const loseAnswer = (pattern) =>
    page.route(
      pattern,
      async (route) => {
        const [, path] = /v1(.*)/.exec(route.request().url());
        await server.call(path, route.request().postDataJSON());
        await route.abort();
      },
      { times: 1 },
    );
  await page.getByLabel("Opponent").selectOption("friend");
  await loseAnswer(/games\?lang=en$/);
  await page.getByRole("button", { name: "Start" }).dblclick();
  const guest = await openPage(await page.getByLabel("Invitation").inputValue());
  assert.equal(await count(), before + 1);
  await press(guest, "Join");
  await loseAnswer(/move\?/);
  await play(page, "h2e2");
  await pieceOn(guest, "e2", "red");
  await press(page, "Cancel the game");
  await see(guest, "cancelled or deleted");
  assert.equal(await count(), before);
});

test("at one screen, the keys step back, a losing check is warned of, and a draw takes both", async () => {
  const moves = "a1a9 e9e8 a9a8 e8e9 a8a9 e9e8 a9a8 e8e9";
  const page = await openPage(`${server.address}#/play`);
  const { id } = await openGame(page, { opponent: "local", fen: "4k4/9/9/9/9/9/9/9/R8/3K5 w", moves });
  await see(page, "Not rated: it is played at one screen");
  await page.keyboard.press("Home");
  await pieceOn(page, "a1", "red");
  await page.keyboard.press("End");
  await see(page, "R9+1 would lose");
  await play(page, "a8a9");
  await press(page, "No");
  await play(page, "a8a7");
  await pieceOn(page, "a7", "red");
  await press(page, "Offer a draw");
  await see(page, "Does Red accept?");
  assert.equal((await ask(page, "game/get", { id })).result, "*");
  await press(page, "Accept");
  await page.locator(".game-over").waitFor();
  await follow(page, "Games");
  await page
    .getByRole("row", { name: "Draw by agreement Not rated: it is played at one screen" })
    .getByRole("button")
    .click();
  await page.locator("dialog").getByRole("button", { name: "Delete" }).click();
  await page.getByRole("row", { name: "Draw by agreement Not rated: it is played" }).waitFor({ state: "detached" });
});

test("the mistakes of a game against the engine join the puzzles unasked", async () => {
  const page = await openPage(`${server.address}#/play`);
  await ask(page, "game/resign", await openGame(page, { moves: "h2e2 h9g7 e2e6 g7e6" }));
  await page.waitForFunction(() => Object.keys(localStorage).some((key) => key.includes("mistakes")));
  await follow(page, "Puzzles");
  await see(page, "0 of 1 solved");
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
  await press(page, "Red elephant");
  await page.mouse.click(...(await pixelOf(page, "e5")));
  await page.getByText("elephant cannot stand on e5").waitFor();
  await press(page, "Red chariot");
  await page.mouse.click(...(await pixelOf(page, "e5")));
  await page.getByLabel("To move").selectOption("b");
  await press(page, "Analyse");
  await see(page, "Black to move, in check");
  assert.match(await page.locator(".move-board").getAttribute("data-fen"), /^4k4\/9\/9\/9\/4R4\/9\/9\/9\/9\/3K5 b/);
});

test("an impossible position is mended in the editor, and played on by the side to move", async () => {
  const page = await openPage(`${server.address}#/analysis?fen=4k4/9/9/9/4B4/9/9/9/9/3K5+w`);
  await follow(page, "Mend it in the editor");
  await pieceOn(page, "e5", "red");
  await paste(page, "4k4/9/9/9/r8/9/9/9/9/4K4 b");
  await see(page, "generals face each other");
  await press(page, "Flip");
  for (const point of ["e0", "d0"]) await page.mouse.click(...(await pixelOf(page, point, true)));
  await press(page, "Play from here");
  assert.equal(await page.getByLabel("You play").inputValue(), "black");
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
