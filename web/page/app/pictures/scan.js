// A position from a picture: reading it, and showing the original beside the editor.

import { html } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { piecesOf } from "../../common/pieces.js";
import { ask, hasServer } from "../engine.js";
import { showNotice } from "../notices.js";
import { isRefusal, Refusal } from "../refusal.js";
import { addressOf, button, faint, row } from "../widgets.js";
import { headerOf } from "./header.js";

/**
 * @typedef {object} Scan the answer of the route `scan`
 * @property {string} fen
 * @property {string[]} doubtful
 * @property {import("../types.js").Side} bottom
 * @property {[x: number, y: number][]} corners
 * @property {number} other_boards
 */

// The same limits as the engine's.
const MOST_MEGABYTES = 64;
const MOST_PIXELS = 52e6;
const LARGEST_SENT = 7 << 20;
const LONGEST_SIDE = 2200;
const SHOWN_WIDTH = 720;

/** @type {{id: string, scan: Scan, original: HTMLCanvasElement} | null} */
let latest = null;

/**
 * @param {File | string} content
 * @returns {content is File}
 */
export function isPicture(content) {
  return typeof content !== "string" && content.type.startsWith("image/");
}

/** @param {Blob} file */
function bitmapOf(file) {
  const unreadable = say(
    "The picture is damaged, or of a kind that cannot be read.",
    "图片已损坏，或是无法读取的类型。",
  );
  return createImageBitmap(file).catch(() => Promise.reject(new Refusal(unreadable, "invalid")));
}

/**
 * The engine takes PNG and JPEG as they are stored. The browser knows more formats, and which way up a camera was held.
 * @param {File} file
 * @returns {Promise<Blob>}
 */
async function inPlainForm(file) {
  if (file.size > MOST_MEGABYTES << 20) {
    throw new Refusal(
      say(`The picture's file is larger than ${MOST_MEGABYTES} MB.`, `图片文件超过了 ${MOST_MEGABYTES} MB。`),
      "invalid",
    );
  }
  const { pixels, hasExif } = await headerOf(file);
  if (pixels > MOST_PIXELS) {
    const english = `The picture has more than ${MOST_PIXELS / 1e6} million pixels; make it smaller.`;
    throw new Refusal(say(english, `图片超过了 ${MOST_PIXELS / 1e4} 万像素；请先缩小。`), "invalid");
  }
  // The engine in a browser has too little memory to decode a photograph at its full size.
  const isSmallEnough = file.size <= LARGEST_SENT && (hasServer() || pixels <= LONGEST_SIDE ** 2);
  if (/png|jpeg/.test(file.type) && isSmallEnough && !hasExif) return file;
  const bitmap = await bitmapOf(file);
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const canvas = new OffscreenCanvas(Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale));
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  return canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
}

/**
 * @param {ImageBitmap} bitmap
 * @param {Scan["corners"]} corners
 */
function croppedTo(bitmap, corners) {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const margin = (Math.max(...xs) - Math.min(...xs)) / 11;
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  const [width, height] = [Math.max(...xs) + margin - left, Math.max(...ys) + margin - top];
  const canvas = html("canvas", {
    width: SHOWN_WIDTH,
    height: Math.round((SHOWN_WIDTH * height) / width),
    role: "img",
    "aria-label": say("The original picture", "原图"),
  });
  canvas.getContext("2d")?.drawImage(bitmap, left, top, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/**
 * Reads it, and goes to the editor.
 * @param {File} file
 */
export async function openPicture(file) {
  showNotice("scan", say("Reading the picture…", "正在识别图片…"));
  try {
    const bytes = await inPlainForm(file);
    /** @type {Scan} */
    const scan = await ask("scan", { bytes });
    latest = { id: String(Date.now()), scan, original: croppedTo(await bitmapOf(bytes), scan.corners) };
    location.assign(addressOf("editor", { fen: scan.fen, picture: latest.id }));
  } catch (error) {
    // The engine words it to follow a file's name.
    if (isRefusal(error)) error.message = error.message.replace(/^./, (first) => first.toUpperCase());
    throw error;
  } finally {
    showNotice("scan", "");
  }
}

/** On a phone it offers the camera too. */
export function choosePictureButton() {
  const onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    return file && openPicture(file);
  };
  const picker = html("input", { type: "file", accept: "image/*", hidden: true, onchange });
  return html(
    "span",
    {},
    button(say("From a picture…", "识图 / 拍照…"), () => picker.click()),
    picker,
  );
}

/** The picture that the editor's position was read from, and the questions that it leaves. */
export class Original {
  #scan;

  /**
   * Null unless that picture is the latest, since no other is kept.
   * @param {string | null} id
   * @param {(turn: "w" | "b") => void} setTurn
   */
  static withId(id, setTurn) {
    return latest?.id === id ? new Original(latest, setTurn) : null;
  }

  /**
   * @param {NonNullable<typeof latest>} picture
   * @param {(turn: "w" | "b") => void} setTurn
   */
  constructor({ id, scan, original }, setTurn) {
    this.id = id;
    this.#scan = scan;
    this.isFlipped = scan.bottom === "black";
    this.awaitsTurn = true;
    const answer = (/** @type {"w" | "b"} */ turn) => () => {
      this.awaitsTurn = false;
      setTurn(turn);
    };
    this.question = row(
      html("b", {}, say("Whose move is it?", "轮到谁走？")),
      button(say("Red to move", "红方走"), answer("w"), { class: "main" }),
      button(say("Black to move", "黑方走"), answer("b"), { class: "main" }),
    );
    this.picture = original;
    this.advice = faint(
      scan.doubtful.length > 0
        ? say("The points in dashed rings may have been misread.", "虚线圈出的位置可能识别有误，请对照原图。")
        : say("Compare the board with the picture.", "请对照原图核对。"),
      scan.other_boards > 0 &&
        say(" The picture has more boards; crop it to choose another.", "图片里还有别的棋盘；要选别的，请先裁剪图片。"),
    );
  }

  /**
   * A doubtful point is settled by changing it.
   * @param {import("../../common/pieces.js").Pieces} pieces
   */
  marks(pieces) {
    const read = piecesOf(this.#scan.fen);
    return this.#scan.doubtful
      .filter((point) => pieces.get(point) === read.get(point))
      .map((point) => ({ point, kind: "doubtful" }));
  }
}
