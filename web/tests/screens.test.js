// Every screen at a phone's width, in both languages. SCREENSHOTS may name a folder for a picture of each.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { ask, hasServer, openGame, startBackEnd, withServer } from "./back-end.js";
import { openPage } from "./browser.js";
import { chuhe, root, scratch } from "./program.js";
import { FLAWED_GAME, mayMove, paste, press } from "./user.js";

const server = await startBackEnd();
const viewport = { width: 390, height: 664 };

function faultsOnAPhone() {
  const isShown = (element) => element.checkVisibility() && !element.closest("details:not([open]) > :not(summary)");
  const scope = document.querySelector("dialog[open]") ?? document.body;
  const all = (selector) => [...scope.querySelectorAll(selector)].filter(isShown);
  const small = all(
    "a, button, select, textarea, summary, input:not([type=checkbox]), label:has([type=checkbox])",
  ).filter((element) => {
    const { width, height } = element.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const sideways = [document.documentElement, ...all("*")].filter(
    (element) =>
      element.scrollWidth > element.clientWidth &&
      (!element.parentElement || /auto|scroll/.test(getComputedStyle(element).overflowX)),
  );
  const unseen = all(".move-board, .steps, .offer .row, .game .board, .controls, .current-move").filter(
    (element) => element.getBoundingClientRect().bottom > innerHeight,
  );
  // Nine files on 390 px can have 43 each. A desktop's Firefox keeps some of the width for its scroll bar.
  const width = document.documentElement.clientWidth;
  const cramped = all(".move-board").filter((board) => {
    const { a: scale, e: firstFile } = board.querySelector("svg").getScreenCTM();
    return 100 * scale < width / 9 - 0.1 || Math.abs(firstFile + 400 * scale - width / 2) > 1;
  });
  return Object.entries({ small, sideways, unseen, cramped }).flatMap(([fault, elements]) =>
    elements.map((element) => `${fault}: ${element.outerHTML.slice(0, 90)}`),
  );
}

function inspector(page, language) {
  const faults = [];
  const inspect = async (name, sign) => {
    await page.locator(sign).first().waitFor();
    await page.evaluate(() => scrollTo(0, 0));
    const found = await page.evaluate(faultsOnAPhone);
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    // The board's pieces are many, and are hidden from a screen reader.
    const { violations } = await page.evaluate(() =>
      window.axe.run({ exclude: [".board > *"] }, { resultTypes: ["violations"] }),
    );
    found.push(...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 90)}`));
    faults.push(...found.map((fault) => `${name}: ${fault}`));
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: join(process.env.SCREENSHOTS, `${language}-${name}.png`), fullPage: true });
  };
  return { faults, inspect };
}

// Both back ends have the same words, so one language will do for the second.
for (const language of hasServer ? ["en", "zh"] : ["zh"]) {
  const say = (english, chinese) => (language === "zh" ? chinese : english);

  test(`every screen suits a phone and passes axe-core: ${language}`, async () => {
    const page = await openPage(server.address, { viewport, stored: { settings: { language, engine: false } } });
    const { faults, inspect } = inspector(page, language);
    const visit = async (name, address, sign) => {
      await page.goto(`${server.address}#/${address}`);
      await inspect(name, sign);
    };

    await paste(page, `${FLAWED_GAME}\n\n${FLAWED_GAME}`);
    await inspect("picker", ".picker");
    await page.locator(".picker button").first().click();
    await press(page, say("Review the game", "一键复盘"));
    await press(page, say("Next error", "下个失误"));
    await page.getByRole("checkbox").check();
    await page.locator(".engine-lines button").nth(2).waitFor();
    await inspect("analysis", ".score-graph");
    await page.locator('a[href*="learn"]').first().click();
    await page.locator(".engine-lines").waitFor({ state: "detached" });
    await mayMove(page);
    await press(page, say("Answer", "看答案"));
    await inspect("lesson", ".card b");
    await visit("studies", "studies", "tbody a");
    await visit("editor", "editor", ".palette");
    await visit("puzzles", "puzzles?set=mistakes", ".puzzle-list");
    await visit("puzzle", "puzzle?set=starter&number=1", '[data-may-move="true"]');
    const own = await openGame(page, { opponent: hasServer ? "friend" : "engine", name: "王小明", clock: "600+5" });
    const act = (action, seat, fields) => ask(page, `game/${action}`, { ...own, token: seat.token, ...fields });
    if (hasServer) {
      const { invitation } = await act("get", own);
      const friend = await act("join", {}, { invitation, name: "Alexandra Featherstone" });
      await act("move", own, { move: "h2e2" });
      await act("move", friend, { move: "h9g7" });
      await act("draw", friend);
      const open = await ask(page, "game/create", { opponent: "friend" });
      await visit("join", `game?id=${open.id}&invitation=${open.invitation}`, ".sheet:only-child:is(main > *) form");
    } else {
      await act("move", own, { move: "h2e2" });
    }
    await visit("play", "play", "tbody a");
    await visit("game", `game?id=${own.id}`, hasServer ? ".offer button" : '[data-may-move="true"]');
    await act("resign", own);
    await inspect("game-over", ".game-over");
    await ask(page, "library/import", { text: `[Event "全国象棋个人赛"]\n[Date "2024.03.01"]\n${FLAWED_GAME}` });
    await visit("library", "library?ecco=B", "tbody a");
    await page.locator("tbody a").click();
    await press(page, say("Library", "棋谱库"));
    await inspect("explorer", ".explorer .results");
    await visit("games", "games", "tbody a");
    await visit("ratings", "leaderboard", "tbody b");
    await press(page, say("Settings", "设置"));
    await inspect("settings", "dialog");
    assert.deepEqual(faults, []);
  });

  test(`the report suits a phone and passes axe-core: ${language}`, withServer, async () => {
    const path = join(scratch, `${language}.html`);
    execFileSync(
      chuhe,
      ["batch", join(root, "examples/games.pgn"), "--nodes", "300", "--lang", language, "--output", path],
      { stdio: "ignore" },
    );
    const page = await openPage(pathToFileURL(path).href, { viewport });
    const { faults, inspect } = inspector(page, language);
    await inspect("report", "tbody a");
    await page.locator('a[href^="#player"]').first().click();
    await inspect("report-player", ".summary");
    await page.locator('td a[href^="#game"]').first().click();
    await press(page, say("Next error", "下个失误"));
    await inspect("report-game", ".current-move");
    assert.deepEqual(faults, []);
  });
}
