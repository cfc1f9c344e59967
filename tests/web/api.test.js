import assert from "node:assert/strict";
import { request } from "node:http";
import { test } from "node:test";
import { startServer } from "./server.js";

const server = await startServer();

function statusWith(headers) {
  return new Promise((resolve, reject) => {
    const sent = request(`${server.address}api/v1/position`, { method: "POST", headers, agent: false }, (response) =>
      resolve(response.resume().statusCode),
    );
    sent.on("error", reject).end();
  });
}

// Resolves once the search has begun to answer.
async function longSearch(signal) {
  const response = await fetch(`${server.address}api/v1/analysis?time=60000&stream=1`, { signal });
  await response.body.getReader().read();
  return response.status;
}

test("a position comes with its legal moves, and a wrong one with its reason", async () => {
  assert.equal((await server.call("/position")).legal.length, 44);
  assert.deepEqual((await server.call("/position", { moves: ["h2e2"], lang: "zh" })).san, ["炮二平五"]);
  const blocked = await server.call("/position", { moves: "b0d1" });
  assert.equal(blocked.http, 400);
  assert.match(blocked.error, /leg is blocked on c0/);
  assert.match((await server.call("/position", { moves: "b0d1", lang: "zh" })).error, /马腿 c0/);
  assert.match((await server.call("/analysis", { time: 60_001 })).error, /time should be .* 60000/);
  assert.match((await server.call("/games/xyz")).error, /no such game/);
});

test("another host, another site's page and a huge body are refused", async () => {
  assert.equal(await statusWith({ Origin: server.address.slice(0, -1) }), 200);
  assert.equal(await statusWith({ Host: "example.com" }), 403);
  assert.equal(await statusWith({ Origin: "http://example.com" }), 403);
  assert.equal(await statusWith({ "Content-Length": 9 << 20 }), 413);
});

test("searches are limited, and end when their clients go", async () => {
  const tabs = new AbortController();
  for (let count = 0; count < 4; count++) assert.equal(await longSearch(tabs.signal), 200);
  assert.equal((await server.call("/analysis?depth=1")).http, 429);
  const { id, token } = await server.call("/games", {});
  assert.match((await server.call(`/games/${id}/hint`, { token })).move, /^[a-i]\d[a-i]\d$/);
  tabs.abort();
  let status = 429;
  for (let tries = 0; tries < 20 && status === 429; tries++) status = (await server.call("/analysis?depth=1")).http;
  assert.equal(status, 200);
});

test("only a seat's token moves, in its turn, and an invitation works once", async () => {
  const { id, token, invitation } = await server.call("/games", { opponent: "friend" });
  assert.equal((await server.call(`/games/${id}`)).invitation, undefined);
  const guest = await server.call(`/games/${id}/join`, { invitation });
  assert.equal((await server.call(`/games/${id}/join`, { invitation })).http, 403);
  assert.equal((await server.call(`/games/${id}/move`, { move: "h2e2" })).http, 403);
  assert.equal((await server.call(`/games/${id}/move`, { move: "h2e2", token: guest.token })).http, 409);
  assert.equal((await server.call(`/games/${id}/move`, { move: "h2e2", token })).plies, 1);
  assert.equal((await server.call(`/games/${id}/undo`, { token })).http, 403);
});

test("a guest with its own token may join twice, and nobody may take a level's name", async () => {
  const { id, invitation } = await server.call("/games", { opponent: "friend" });
  const join = (fields) => server.call(`/games/${id}/join`, { invitation, ...fields });
  assert.equal((await join({ token: "short" })).http, 400);
  assert.equal((await join({ name: "Chuhe 8 (full)" })).http, 400);
  for (let times = 0; times < 2; times++) assert.deepEqual((await join({ token: "a7".repeat(16) })).seats, ["black"]);
  assert.equal((await join({ token: "b8".repeat(16) })).http, 403);
});

test("the server calls time by itself", async () => {
  const { id, token } = await server.call("/games", { opponent: "local", clock: "0.2+0" });
  await server.call(`/games/${id}/move`, { move: "h2e2", token });
  const { version } = await server.call(`/games/${id}/move`, { move: "h9g7", token });
  assert.match((await server.call(`/games/${id}?after=${version}`)).reason, /Red ran out of time/);
});

test("draw offers do not keep the engine from moving", async () => {
  const { id, token } = await server.call("/games", { level: 8, side: "black", moves: "e0e1 e9e8" });
  let game = await server.call(`/games/${id}`);
  while (game.plies === 2) game = await server.call(`/games/${id}/draw`, { token, decline: true });
  assert.equal(game.plies, 3);
});

test("fifty games at once lose no move while an analysis runs", async () => {
  const tab = new AbortController();
  await longSearch(tab.signal);
  const moves = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7".split(" ");
  const playOne = async () => {
    const { id, token } = await server.call("/games", { opponent: "local" });
    for (const move of moves) await server.call(`/games/${id}/move`, { move, token });
    assert.deepEqual((await server.call(`/games/${id}`)).moves, moves);
  };
  await Promise.all(Array.from({ length: 50 }, playOne));
  tab.abort();
});

test("Ctrl-C ends it, with a search running", async () => {
  await longSearch();
  assert.equal(await server.stop("SIGINT"), 130);
});
