import assert from "node:assert/strict";
import { test } from "node:test";
import { hasServer, startBackEnd } from "./back-end.js";
import { openPage, openTab } from "./browser.js";
import { FLAWED_GAME, follow, listed, mayMove, paste, pieceOn, play, press, see } from "./user.js";

const server = await startBackEnd();
const START = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1";

function fillStorage() {
  for (let size = 1 << 22, key = 0; size >= 1;) {
    try {
      localStorage.setItem(`filler${key++}`, "x".repeat(size));
    } catch {
      size >>= 1;
    }
  }
}

test("an evening's work survives a deletion, a paste, Back, a reload and a change of language", async () => {
  const page = await openPage(server.address);
  await play(page, "h2e2");
  await page.getByLabel("Comment").pressSequentially("Mine");
  await play(page, "h9g7");
  await listed(page, "C2.5").click();
  await press(page, "Delete from here");
  await pieceOn(page, "h2", "red");
  await press(page, "Undo");
  await listed(page, "H8+7").waitFor();
  for (const key of ["Control+z", "Control+z"]) await page.keyboard.press(key);
  await page.locator(".comment").waitFor({ state: "detached" });
  for (let times = 0; times < 2; times++) await press(page, "Redo");

  await paste(page, FLAWED_GAME);
  await press(page, "Review the game");
  await press(page, "Next error");
  await see(page, "with the better move");
  await page.reload();
  await see(page, "with the better move");
  await press(page, "Settings");
  await page.getByLabel("语言").selectOption("zh");
  await press(page, "关闭");
  await see(page, "正着评分");
  await listed(page, "炮二平五").waitFor();

  await page.goBack();
  await page.locator(".comment", { hasText: "Mine" }).waitFor();
  await pieceOn(page, "g7", "black");
  await follow(page, "我的研究");
  await press(page, "删除甲 – 乙");
  await press(page, "撤销");
  await follow(page, "甲 – 乙");
  await see(page, "正着评分");
});

test("the word of a deletion goes when it is undone, and when the screen is left", async () => {
  // Left to itself, it would now stay for good.
  const script = () => {
    const later = setTimeout;
    window.setTimeout = (action, delay) => (delay > 2500 ? 0 : later(action, delay));
  };
  const page = await openPage(`${server.address}#/analysis?moves=h2e2+h9g7`, { script });
  for (const goOn of [() => press(page, "Undo"), () => follow(page, "Studies")]) {
    await press(page, "Delete from here");
    await see(page, "Undo brings it back");
    await goOn();
    await page.locator(".toast").waitFor({ state: "detached" });
  }
});

test("two tabs follow each other, and one that has missed a change keeps a copy", async () => {
  const first = await openPage(`${server.address}#/analysis?moves=h2e2`);
  await first.waitForURL(/study=/);
  const second = await openTab(first.context(), first.url());
  await play(second, "h9g7");
  await listed(first, "H8+7").waitFor();
  await first.bringToFront();
  await first.getByLabel("Comment").fill("From the first");
  await second.locator(".comment", { hasText: "From the first" }).waitFor();

  // As a tab that the browser has frozen does.
  await first.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await first.reload();
  await mayMove(first);
  await second.bringToFront();
  await second.getByLabel("Comment").fill("From the second");
  await first.waitForFunction(() => Object.values(localStorage).join().includes("From the second"));
  await first.bringToFront();
  await first.getByLabel("Comment").fill("Stale");
  await see(first, "kept as a copy");
  await second.reload();
  await second.locator(".comment", { hasText: "From the second" }).waitFor();
  await first.reload();
  await first.locator(".comment", { hasText: "Stale" }).waitFor();
});

test("a change in another tab leaves a deletion undoable", async () => {
  const first = await openPage(`${server.address}#/analysis?moves=h2e2+h9g7`);
  await first.waitForURL(/study=/);
  const second = await openTab(first.context(), first.url());
  await listed(second, "H8+7").waitFor();
  await first.bringToFront();
  await press(first, "Delete from here");
  await listed(second, "H8+7").waitFor({ state: "detached" });
  await second.bringToFront();
  await second.getByLabel("Comment").fill("Meanwhile");
  await first.locator(".comment", { hasText: "Meanwhile" }).waitFor();
  await first.bringToFront();
  for (let steps = 0; steps < 2; steps++) await press(first, "Undo");
  await listed(first, "H8+7").waitFor();
});

test("what version 0.1.0 kept in the browser opens whole", async () => {
  const variation = { parent: 0, ply: 2, moves: ["h7e7"], comments: { 2: "顺炮" }, marks: { 2: "!?" } };
  const study = {
    fen: START,
    tags: { Red: "甲" },
    result: "*",
    moves: ["h2e2", "h9g7"],
    comments: { 1: "中炮" },
    marks: {},
    variations: [variation],
  };
  const settings = { language: "zh", notation: "traditional", theme: "jade", engine: false, name: "甲" };
  const bookmark = `${server.address}#/analysis?${new URLSearchParams({ fen: START, moves: "h2e2 h7e7" })}`;
  const page = await openPage(bookmark, { stored: { study, place: ["h2e2", "h7e7"], settings, puzzle: 41 } });
  for (let visits = 0; visits < 2; visits++) {
    await pieceOn(page, "e7", "black");
    await listed(page, "馬８進７").waitFor();
    assert.match(await page.locator(".move-list").innerText(), /中炮.*炮８平５!\?.*顺炮/s);
    await page.goto(`${server.address}?again`);
  }
  assert.equal(await page.locator("body").getAttribute("data-theme"), "jade");
  await follow(page, "我的研究");
  await page.getByRole("link", { name: "甲" }).waitFor();
  await follow(page, "杀法");
  await follow(page, "继续做题");
  await see(page, "42 / 120");
});

for (const room of [0, 2000]) {
  test(`the study of version 0.1.0 opens where only ${room} more characters fit`, async () => {
    const study = { fen: START, moves: ["h2e2", "h9g7"], comments: { 1: "中炮".repeat(5000) } };
    const stored = { study, place: ["h2e2"], spare: "x".repeat(room) };
    const page = await openPage(`${server.address}${hasServer ? "app/app.css" : "service-worker.js"}`, { stored });
    await page.evaluate(fillStorage);
    if (room > 0) await page.evaluate(() => localStorage.removeItem("chuhe.1.spare"));
    for (let visits = 0; visits < 2; visits++) {
      const tab = await openTab(page.context(), server.address);
      await pieceOn(tab, "e2", "red");
      await pieceOn(tab, "h9", "black");
      assert.equal(await tab.locator(".comment").textContent(), study.comments[1]);
      assert.equal(await tab.getByText("storage is full").count(), room > 0 ? 0 : 1);
      await tab.close();
    }
  });
}

test("dropped requests are told of and sent again, and a full storage is told of", async () => {
  const page = await openPage(`${server.address}#/analysis?moves=h2e2+h9g7`);
  await mayMove(page);
  await page.route("**/api/**", (route) => route.abort());
  await press(page, "Back");
  await pieceOn(page, "h9", "black");
  if (hasServer) await see(page, "Trying again");
  await page.unroute("**/api/**");
  await play(page, "b9c7");
  await page.getByText("Trying again").waitFor({ state: "hidden" });

  await page.evaluate(fillStorage);
  await page.getByLabel("Comment").fill("A comment for which there is no room. ".repeat(9));
  await see(page, "storage is full");
  await follow(page, "Studies");
  await follow(page, "Analyse");
  await page.locator(".comment", { hasText: "no room" }).waitFor();
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await page.getByLabel("Comment").fill("Room again");
  await page.getByText("storage is full").waitFor({ state: "hidden" });
});

test("a file's games can be searched in either script, and come back after a reload", async () => {
  const page = await openPage(server.address);
  await paste(page, '[Red "胡榮華"]\n1. h2e2 1-0\n\n[Red "吕钦"]\n1. c3c4 0-1\n');
  await page.getByLabel("Search").fill("胡荣华");
  await see(page, "1 / 2");
  await page.getByRole("button", { name: "胡榮華" }).click();
  await listed(page, "C2.5").waitFor();
  await page.reload();
  await press(page, "Other games");
  await page.getByLabel("Search").fill("呂欽");
  await page.getByRole("button", { name: "吕钦" }).click();
  await listed(page, "P7+1").waitFor();
});

test("analysis goes on past an ending by rule, and the solver's answer stays while it is played", async () => {
  const shuffle = "h0g2+h9g7+g2h0+g7h9";
  const page = await openPage(`${server.address}#/analysis?moves=${shuffle}+${shuffle}`, { stored: { settings: {} } });
  await see(page, "By the rules the game ended at move 4");
  await page.locator(".engine-lines button").first().waitFor();
  await page.getByLabel("Engine").uncheck();
  await play(page, "h2e2");
  await see(page, "Black to move");

  await paste(page, "4k4/9/9/9/9/9/9/9/RR7/3K5 w");
  await pieceOn(page, "a1", "red");
  if (hasServer) {
    await press(page, "Endings");
    await see(page, "chuhe tablebase build KRRvK");
  }
  await press(page, "Mate");
  await press(page, "Look for a forced mate");
  await page.locator(".tabs + div .move").first().click();
  await see(page, "Black to move");
  await press(page, "Add the whole line");
  await see(page, "Red wins");
});
