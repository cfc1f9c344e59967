import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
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

test("the Chinese report fits a phone", async () => {
  const page = await openPage(`${reportIn("zh")}#player/0`, { viewport: { width: 375, height: 700 } });
  await page.getByRole("heading", { name: "错题练习册" }).waitFor();
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
});
