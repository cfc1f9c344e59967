import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import { openPage } from "./browser.js";
import { chuhe, root, scratch } from "./program.js";

function reportIn(language) {
  const path = join(scratch, `${language}.html`);
  const saved = join(root, "tests/fixtures/version-1.jsonl");
  execFileSync(chuhe, ["report", saved, "--lang", language, "--output", path], { stdio: "ignore" });
  return pathToFileURL(path).href;
}

test("a player's workbook leads to the game, which can be stepped through", async () => {
  const page = await openPage(reportIn("en"), { offline: true });
  await page.getByRole("link", { name: "=</script>", exact: true }).waitFor();
  await page.getByRole("link", { name: "甲", exact: true }).click();
  const answer = page.locator(".answers li", { hasText: "winning a chariot" });
  await answer.waitFor({ state: "hidden" });
  await page.getByText("Answers").click();
  await answer.getByRole("link").click();

  const piece = (point) => page.locator(`.game [data-point="${point}"]`).getAttribute("class");
  assert.equal(await piece("h4"), "piece red");
  await page.keyboard.press("ArrowRight");
  assert.equal(await piece("h4"), "piece black");
  await page.keyboard.press("ArrowLeft");
  assert.equal(await page.locator(".game .mark.finding").count(), 1);
  await page.locator(".note").getByRole("button", { name: "Refutation" }).click();
  await page.locator('.game .detour [data-point="h4"].black').waitFor();
  await page.keyboard.press("Home");
  assert.equal(await page.locator(".game .piece").count(), 32);
});

test("a search goes by either script and outlasts Back, and a student's page says what it left out", async () => {
  const game = (red, moves) => `[Red "${red}"]\n[Black "乙"]\n${moves} *\n\n`;
  const others = Array.from({ length: 40 }, (_, number) => game(`Pupil ${number}`, "h2e2"));
  const input = [...others, game("胡榮華", "c3c4"), game("上海胡榮華", "c3c4"), game("胡榮華", "g3g4 a9a4")].join("");
  const [saved, all] = [join(scratch, "club.jsonl"), join(scratch, "club.html")];
  writeFileSync(saved, spawnSync(chuhe, ["batch", "-", "--nodes", "9", "--json"], { input }).stdout);
  spawnSync(chuhe, ["report", saved, "--lang", "en", "--output", all]);
  const page = await openPage(pathToFileURL(all).href);
  await page.getByLabel("Search").fill("胡荣华");
  await page.getByRole("link", { name: "胡榮華", exact: true }).click();
  await page.getByRole("heading", { name: "胡榮華" }).first().waitFor();
  await page.evaluate(() => history.back());
  assert.equal(await page.getByLabel("Search").inputValue(), "胡荣华");

  spawnSync(chuhe, ["report", saved, "--lang", "en", "--player", "胡荣华", "--each", scratch]);
  await page.goto(pathToFileURL(join(scratch, "胡榮華.html")).href);
  const text = await page.locator("main").innerText();
  for (const words of [/as duplicates: 1/, /no result.*: 2/, /only partly read/, /saved 2 times/, /had no date/])
    assert.match(text, words);
});

test("the summary agrees with its tables on a tie", async () => {
  const path = fileURLToPath(reportIn("zh"));
  const tie = (_, text) => {
    const data = JSON.parse(text);
    data.players[0].phases = [40, 40, 9].map((moves) => ({ moves, accuracy: 80 }));
    data.players[0].themes = [..."甲乙丙丁"].map((name, index) => ({ name, count: index === 0 ? 5 : 2 }));
    return `id="data">${JSON.stringify(data).replaceAll("<", "\\u003c")}</script>`;
  };
  writeFileSync(path, readFileSync(path, "utf8").replace(/id="data">(.*?)<\/script>/s, tie));
  const page = await openPage(`${pathToFileURL(path)}#player/0`);
  assert.match(
    await page.locator(".summary").innerText(),
    /开局和中局的准确率相同。残局的着数太少.*最常见的失误：甲 5 次。/s,
  );
  await page.getByRole("heading", { name: /. · 错题集/ }).waitFor();
});
