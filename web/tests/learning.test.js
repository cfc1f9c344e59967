import assert from "node:assert/strict";
import { test } from "node:test";
import { hasServer, startBackEnd, withServer } from "./back-end.js";
import { openPage } from "./browser.js";
import { FLAWED_GAME, follow, mayMove, paste, pieceOn, play, press, see } from "./user.js";

const server = await startBackEnd();

function letTimePass(page, hours) {
  return page.evaluate((more) => {
    const { now } = Date;
    Date.now = () => now() + more * 3_600_000;
  }, hours);
}

test("a review waits its turn, and its mistakes are tried before the answer is shown", async () => {
  const page = await openPage(server.address);
  await paste(page, FLAWED_GAME);
  await page.route("**/review*", (route) => route.fulfill({ body: '{"queued":3}\n' }));
  await press(page, "Review the game");
  if (hasServer) await see(page, "number 3 in the queue");
  await page.unroute("**/review*");
  await follow(page, "Learn from Red's mistakes");
  await see(page, "The game went 2. C5+4");
  await play(page, "e2e6");
  await see(page, "Not that one");
  assert.equal(await page.getByText("Better:").count(), 0);
  await press(page, "Answer");
  await press(page, "▶ Refutation:");
  await pieceOn(page, "e6", "black");
  await follow(page, "Next");
  await follow(page, "My mistakes");
  await page.getByRole("link", { name: "甲 – 乙, move 2" }).click();
  await press(page, "Hint");
  await page.getByLabel("Type a move").fill(/Try (.*)\./.exec(await page.getByText(/^Try /).innerText())[1]);
  await page.keyboard.press("Enter");
  await see(page, "Solved!");
});

test("a loaded puzzle takes any move that mates as fast, is kept, and once failed comes back ever later", async () => {
  const page = await openPage(`${server.address}#/puzzles`);
  await see(page, "0 of 120 solved");
  await paste(page, '[Event "双车错"]\n[FEN "4k4/R8/9/9/9/9/9/9/1R7/3K5 w"]\n*');
  await page.getByRole("heading", { name: "Red mates in 1" }).waitFor();
  await play(page, "a8a7");
  await see(page, "Not that one");
  await play(page, "b1b9");
  await see(page, "It will come back");
  await follow(page, "All puzzles");
  await page.reload();
  await page.getByRole("link", { name: "1. 双车错" }).waitFor();

  const isDueAfter = async (hours) => {
    await follow(page, "Ratings");
    await see(page, "Leaderboard");
    await letTimePass(page, hours);
    await follow(page, "Puzzles");
    await see(page, "Starter set");
    return (await page.getByText("1 due").count()) > 0;
  };
  for (const [tooSoon, enough] of [
    [0, 1],
    [20, 5],
    [60, 13],
  ]) {
    assert.deepEqual([await isDueAfter(tooSoon), await isDueAfter(enough)], [false, true]);
    await follow(page, "Try again: 1 due");
    await play(page, "b1f1");
    await see(page, "1 of 1 solved");
  }
});

test("a puzzle's answer names its mate", async () => {
  const page = await openPage(`${server.address}#/puzzles`, { locale: "zh-CN" });
  await paste(page, "4k4/9/4N4/9/9/C8/9/9/9/3K5 w");
  await see(page, "1 步杀");
  await press(page, "看答案");
  await see(page, "炮九平五（马后炮");
});

const PROBLEM = '[FEN "4k4/9/9/9/9/9/9/9/RR7/3K5 w"]\n1. a1a8 e9f9 2. b1b9 *';

// Returns a function that gives the answer, for which the page has been waiting until then.
async function holdSolver(page) {
  const held = [];
  await page.route("**/api/v1/solve*", (route) => held.push(route));
  return (json) => held.at(-1).fulfill({ json });
}

test(
  "a problem can be played while the solver works, and goes by its file if that settles nothing",
  withServer,
  async () => {
    const page = await openPage(`${server.address}#/puzzles`);
    const answer = await holdSolver(page);
    await paste(page, PROBLEM);
    await see(page, "find the file's solution");
    await play(page, "a1a8");
    await pieceOn(page, "f9", "black");
    await play(page, "b1b9");
    await see(page, "Solved!");

    await press(page, "Again");
    await play(page, "a1a2");
    await see(page, "Solving…");
    await answer({ mate: null });
    await see(page, "Not that one");
    await page.reload();
    await play(page, "a1a2");
    await see(page, "Not that one");
    await answer({ mate: 10, claim: "at_most" });
    await see(page, "mates in at most 10");
  },
);

test("a problem with no mate and no solution takes a sound move", async () => {
  const page = await openPage(`${server.address}#/puzzles`);
  await page.route("**/api/v1/solve*", (route) => route.fulfill({ json: { mate: null } }));
  await paste(page, "2b1kab2/4a4/9/9/r8/9/9/9/9/R1BAKAB2 w");
  await see(page, "find the best move");
  await play(page, "a0a4");
  await see(page, "Not that one");
  await play(page, "a0a5");
  await see(page, "Solved!");
});

test("a game is played by voice and followed by ear", async () => {
  const script = () => {
    window.SpeechRecognition = class {
      start() {
        window.hear = (transcript, confidence) => this.onresult({ results: [[{ transcript, confidence }]] });
      }
      abort() {}
    };
  };
  const page = await openPage(`${server.address}#/play`, { script, locale: "zh-CN" });
  const say = async (words, confidence = 0.9) => {
    await mayMove(page);
    await page.evaluate((heard) => window.hear(...heard), [words, confidence]);
  };
  const announced = (text) => page.locator("[aria-live]", { hasText: text }).waitFor({ state: "attached" });
  await page.getByLabel("对手").selectOption("local");
  await press(page, "开始");
  await mayMove(page);
  assert.equal(await page.getByRole("button", { name: "语音走棋" }).count(), 0);
  await press(page, "设置");
  await see(page, "可能会把声音发到");
  await page.getByLabel("语音走棋").check();
  await press(page, "关闭");
  await press(page, "语音走棋");

  await say("跑2瓶舞");
  await announced("红方炮二平五。黑方走棋");
  await say("炮八平五", 0.3);
  await see(page, "是炮８平５吗");
  await say("对");
  await announced("黑方炮８平５");
  await say("今天天气好");
  await see(page, "不是合法的着法");
  await say("炮五进四");
  await announced("黑方走棋，被将军");
  await page.keyboard.press("p");
  await see(page, "红帅 五路第1线");
  for (const key of ["Enter", "ArrowLeft"]) await page.locator(".move-board").press(key);
  await announced("六路第1线 红仕");
  await press(page, "认输");
  await press(page, "认输");
  await announced("红方胜：黑方认输");
});
