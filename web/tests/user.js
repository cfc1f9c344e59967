// What a user does on the page.

import { readFileSync } from "node:fs";

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const follow = (page, name) => page.getByRole("link", { name, exact: true }).last().click();
export const see = (page, text) => page.getByText(text).first().waitFor();
export const pieceOn = (page, point, side) =>
  page.locator(`.move-board .piece.${side}[data-point="${point}"]`).waitFor();
export const mayMove = (page) => page.locator('main:not([inert]) [data-may-move="true"]').waitFor();
export const listed = (page, name) => page.locator(".move-list").getByRole("button", { name });

export async function pixelOf(page, point, flipped) {
  await page.locator(".move-board").scrollIntoViewIfNeeded();
  // A browser's box for the frame may or may not have its stroke, but the whole picture has none.
  const box = await page.locator(".move-board > svg").boundingBox();
  const [file, rank] = ["abcdefghi".indexOf(point[0]), Number(point[1])];
  const [across, down] = flipped ? [8 - file, rank] : [file, 9 - rank];
  return [box.x + (box.width * (across + 0.88)) / 9.76, box.y + (box.height * (down + 0.88)) / 10.76];
}

export async function play(page, move, flipped = false) {
  await mayMove(page);
  for (const point of [move.slice(0, 2), move.slice(2)])
    await page.mouse.click(...(await pixelOf(page, point, flipped)));
}

export async function paste(page, text) {
  await page.locator("main:not([inert]) h1").waitFor({ state: "attached" });
  await page.evaluate((pasted) => {
    const event = new Event("paste", { bubbles: true });
    event.clipboardData = { files: [], getData: () => pasted };
    document.body.dispatchEvent(event);
  }, text);
}

export async function exportedPgn(page) {
  await press(page, "Export");
  // Playwright does not hear of Firefox's downloads, so there the file is read as the page hands it over.
  if (process.env.BROWSER === "firefox") {
    await page.evaluate(() => {
      window.exported = new Promise((resolve) => (URL.createObjectURL = (file) => (resolve(file.text()), "blob:none")));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await press(page, "PGN");
    return page.evaluate(() => window.exported);
  }
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "PGN")]);
  return readFileSync(await download.path(), "utf8");
}

// Red gives a cannon for a pawn, which any engine marks.
export const FLAWED_GAME = '[Red "甲"]\n[Black "乙"]\n1. 炮二平五 马8进7 2. 炮五进四 马7进5 *';
