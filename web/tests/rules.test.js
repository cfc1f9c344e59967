import assert from "node:assert/strict";
import { test } from "node:test";
import { ask, hasServer, startBackEnd } from "./back-end.js";
import { openPage } from "./browser.js";
import { startServer } from "./server.js";
import { exportedPgn, play, press, see } from "./user.js";

let server = await startBackEnd();

// Red threatens mate on every move.
const fen = "4ka3/4a4/9/9/9/8p/9/9/8C/3K5 w - - 0 1";
const loop = ["i1h1", "i4h4", "h1i1", "h4i4"];

test("a study is judged by the rules chosen for it, and keeps them", async () => {
  const address = new URLSearchParams({ fen, moves: [...loop, ...loop].join(" ") });
  const page = await openPage(`${server.address}#/analysis?${address}`);
  await see(page, "Neither side need vary");
  await page.getByLabel("Rules").selectOption("chinese");
  await page.getByText("Red must vary").click();
  await see(page, "the cannon on h1 threatens mate");
  await page.reload();
  await see(page, "Red must vary");
  assert.match(await exportedPgn(page), /\[RuleSet "chinese"\]/);
});

test("a game warns before the move that would lose, and remembers its rules through a restart", async () => {
  const page = await openPage(`${server.address}#/play?${new URLSearchParams({ fen })}`);
  await page.getByLabel("Opponent").selectOption("local");
  await page.getByLabel("Rules").selectOption("chinese");
  await press(page, "Start");
  await page.waitForURL(/game\?id=/);
  const id = page.url().split("=")[1];
  for (const [ply, move] of [...loop, ...loop.slice(0, 2)].entries()) {
    await play(page, move);
    await page.locator(".move-list button").nth(ply).waitFor();
  }
  await see(page, "You may not threaten mate again and again");
  await play(page, "h1i1");
  await see(page, "This move will lose the game");

  if (hasServer) {
    await server.stop("SIGKILL");
    server = await startServer(server.port);
  }
  await page.reload();
  const game = await ask(page, "game/get", { id });
  assert.deepEqual([game.rules, game.plies, game.losing[0].move], ["chinese", 6, "h1i1"]);
});
