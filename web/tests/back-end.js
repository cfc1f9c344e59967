// What the page's tests run against: `chuhe serve`, or with BACK_END=site, the static site.

import { join } from "node:path";
import { startFileHost } from "./file-host.js";
import { root } from "./program.js";
import { startServer } from "./server.js";

export const hasServer = process.env.BACK_END !== "site";
export const siteFolder = join(root, "build/web/site");
// The options of a test that is about the server.
export const withServer = { skip: !hasServer && "the site has no server" };

export const startBackEnd = (flags = []) => (hasServer ? startServer(0, flags) : startFileHost(siteFolder));

// As the page itself would ask its engine.
export async function ask(page, route, fields = {}) {
  await page.locator("nav").waitFor();
  return page.evaluate(
    async (question) => {
      const engine = await import(new URL("engine.js", document.querySelector('[href$="app.css"]').href).href);
      return engine.ask(...question);
    },
    [route, fields],
  );
}

// Starts a game in which this browser has a seat, and opens it.
export async function openGame(page, fields) {
  const game = await ask(page, "game/create", fields);
  await page.evaluate(({ id, token }) => {
    localStorage.setItem(`chuhe.1.seat.${id}`, JSON.stringify(token));
    location.hash = `#/game?id=${id}`;
  }, game);
  return { id: game.id, token: game.token };
}
