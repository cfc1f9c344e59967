// Pictures into the editor, and out of the board.

import assert from "node:assert/strict";
import { test } from "node:test";
import { headerOf } from "../page/app/pictures/header.js";
import { openPage } from "./browser.js";
import { startServer } from "./server.js";
import { pieceOn, press, see } from "./user.js";

const server = await startServer();
const BOARD = "3k5/4a4/9/9/2n6/9/9/9/R8/4K4";

// Lets the page's own back end draw the picture, and then drops it on the page as a file of that type.
async function dropPicture(page, fields, type, spoil = "") {
  await page.locator("main:not([inert]) h1").waitFor({ state: "attached" });
  await page.evaluate(
    async ([asked, wanted, how]) => {
      const main = document.querySelector("script[type=module]").src;
      const { ask } = await import(new URL(main.includes("/app/") ? "engine.js" : "../app/engine.js", main));
      const { bytes } = await ask("diagram", { format: "png", width: 282, ...asked });
      const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
      const pen = canvas.getContext("2d");
      pen.drawImage(bitmap, 0, 0);
      // The horse's character gives way to the river's 楚, which no piece has.
      if (how === "foreign") pen.drawImage(bitmap, 57, 159, 18, 18, 72, 144, 18, 18);
      if (how === "blank") pen.fillRect(0, 0, canvas.width, canvas.height);
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([await canvas.convertToBlob({ type: wanted })], "a", { type: wanted }));
      document.body.dispatchEvent(new DragEvent("drop", { bubbles: true, dataTransfer }));
    },
    [fields, type, spoil],
  );
}

test("a dropped picture opens in the editor beside its original, and asks whose move it is", async () => {
  const page = await openPage(server.address);
  await dropPicture(page, { fen: BOARD, bottom: "black" }, "image/webp");
  await see(page, "Whose move is it?");
  await page.getByRole("img", { name: "The original picture" }).waitFor();
  assert.ok(await page.getByRole("button", { name: "Analyse" }).isHidden());
  assert.ok(await page.getByLabel("To move").isHidden());
  await press(page, "Black to move");
  assert.equal(await page.getByLabel("FEN").inputValue(), `${BOARD} b`);
  await press(page, "Analyse");
  await page.waitForURL(/analysis/);
  await pieceOn(page, "c5", "black");
});

test("all that is needed to mend a picture's position and go on is in view", async () => {
  const page = await openPage(server.address);
  await dropPicture(page, { fen: BOARD }, "image/png");
  await press(page, "Red to move");
  for (const [width, height] of [
    [390, 760],
    [1280, 800],
  ]) {
    await page.setViewportSize({ width, height });
    await page.evaluate(() => scrollTo(0, 0));
    for (const part of [".move-board", ".palette", ".with-original canvas", "button:text-is('Analyse')"]) {
      const box = await page.locator(part).boundingBox();
      assert.ok(box.y + box.height <= height, `${part} ends at ${box.y + box.height} of ${height}`);
    }
  }
});

test("a picture that is too large is refused by its header", async () => {
  const page = await openPage(`${server.address}#/editor`);
  const choose = (buffer) =>
    page.locator("input[accept='image/*']").setInputFiles({ name: "a", mimeType: "image/jpeg", buffer });
  await choose(Buffer.from("ffd8ffe000040000ffc0000b08ea60ea6001011100", "hex"));
  await see(page, "more than 52 million pixels");
});

test("Exif is found after other segments", async () => {
  const start = Buffer.from("ffd8ffe20100", "hex");
  const file = (name) => new Blob([start, Buffer.alloc(254), Buffer.from(`\xFF\xE1\0\x0A${name}\0\0\0\0`, "latin1")]);
  assert.deepEqual([(await headerOf(file("Exif"))).hasExif, (await headerOf(file("http"))).hasExif], [true, false]);
});

test("a doubtful point is marked, and a picture with no board is refused", async () => {
  const page = await openPage(server.address);
  await dropPicture(page, {}, "image/png", "blank");
  await see(page, /^No Xiangqi board was found/);
  await dropPicture(page, { fen: BOARD }, "image/png", "foreign");
  await see(page, "may have been misread");
  const ring = page.locator(".mark.doubtful");
  assert.deepEqual([await ring.getAttribute("cx"), await ring.getAttribute("cy")], ["200", "400"]);
});

test("the board is saved and copied as a picture", { skip: process.env.BROWSER === "firefox" }, async () => {
  const page = await openPage(`${server.address}#/analysis?moves=h2e2`, {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await press(page, "Picture");
  await page.getByLabel("Style").selectOption("print");
  await page.locator('.picture-preview svg > path[fill="#ffffff"]').waitFor();
  for (const [name, magic] of [
    ["Save PNG", "PNG"],
    ["SVG", "<svg"],
    ["GIF of the moves so far", "GIF89a"],
  ]) {
    const [file] = await Promise.all([page.waitForEvent("download"), press(page, name)]);
    const [start] = await (await file.createReadStream()).toArray();
    assert.ok(start.subarray(0, 8).includes(magic), name);
  }
  await press(page, "Copy");
  await see(page, "Copied");
  assert.deepEqual(await page.evaluate(async () => (await navigator.clipboard.read())[0].types), ["image/png"]);
});

test("the route refuses a field that the format has no use for", async () => {
  assert.match((await server.call("/diagram", { format: "gif", arrows: ["h2e2"] })).error, /^arrows is only for/);
  assert.match((await server.call("/diagram", { format: "png", delay: 500 })).error, /^delay is only for a GIF/);
});
