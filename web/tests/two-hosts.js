// One game between two network namespaces. scripts/test-two-hosts makes them, and runs this in the server's.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { launchChromium, openPage } from "./browser.js";
import { startServer } from "./server.js";
import { follow, pieceOn, play, press, see } from "./user.js";

const { SERVER_ADDRESS, SERVER_LINK, GUEST_CHROMIUM } = process.env;
const setLink = (state) => execFileSync("ip", ["link", "set", SERVER_LINK, state]);

test("a game between two hosts goes on after their link is cut and mended", async (context) => {
  const server = await startServer(0, ["--host", SERVER_ADDRESS]);
  const via = await launchChromium(GUEST_CHROMIUM);
  context.after(() => via.close());
  const host = await openPage(`${server.address}#/play`);
  await host.getByLabel("Opponent").selectOption("friend");
  await host.getByLabel("Your name").fill("甲");
  await press(host, "Start");
  const guest = await openPage(await host.getByLabel("Invitation").inputValue(), { via });
  await guest.getByLabel("Your name").fill("甲");
  await press(guest, "Join");
  await see(guest, "belongs to another browser");
  await guest.getByLabel("Your name").fill("乙");
  await press(guest, "Join");
  await play(host, "h2e2");
  await pieceOn(guest, "e2", "red");

  setLink("down");
  await play(guest, "h9g7", true);
  await see(guest, "Trying again");
  setLink("up");
  await play(host, "h0g2");
  await play(guest, "i9h9", true);
  await pieceOn(host, "h9", "black");
  await press(host, "Resign");
  await press(host, "Resign");
  await see(guest, "乙 1000 → 1020");
  for (const page of [host, guest]) {
    await follow(page, "Ratings");
    await see(page, "1020");
    assert.equal(await page.getByText("Free a name").count(), page === host ? 1 : 0);
  }
});
