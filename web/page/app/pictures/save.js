// The board as a picture, to save or to copy.

import { html, refill } from "../../common/dom.js";
import { say } from "../../common/language.js";
import { ask, Latest } from "../engine.js";
import { tell } from "../notices.js";
import { settings } from "../settings.js";
import { button, choice, download, field, openDialog, row } from "../widgets.js";

/** @param {import("../study/study.js").Study} study */
export function openPictureDialog(study) {
  const closed = new AbortController();
  const previews = new Latest(closed.signal);
  const preview = html("div", { class: "picture-preview" });
  const style = choice(
    [
      ["colour", say("Colour", "彩色")],
      ["print", say("Black and white", "黑白")],
    ],
    "colour",
    () => show(),
  );
  const pieces = choice(
    [
      ["chinese", say("Simplified characters", "简体字")],
      ["traditional", say("Traditional characters", "繁体字")],
      ["pictures", say("Pictures", "图形")],
    ],
    settings.pieces === "simplified" ? "chinese" : settings.pieces,
    () => show(),
  );

  const draw = (/** @type {string} */ format, signal = closed.signal) => {
    const { fen, moves } = study.game;
    const bottom = study.look.flipped ? "black" : "red";
    return ask("diagram", { fen, moves, format, bottom, style: style.value, pieces: pieces.value }, signal);
  };
  async function show() {
    const { text } = await draw("svg", previews.next());
    refill(preview, new DOMParser().parseFromString(text, "image/svg+xml").documentElement);
  }
  const save = (/** @type {string} */ format) => async () => {
    const { text, bytes } = await draw(format);
    download(`${study.name || "chuhe"}.${format}`, text ?? new Uint8Array(bytes));
  };
  // Safari lets the clipboard be written only within the click, so it is given a promise.
  async function copy() {
    const png = draw("png").then(({ bytes }) => new Blob([new Uint8Array(bytes)], { type: "image/png" }));
    await navigator.clipboard.write([new ClipboardItem({ "image/png": png })]).then(
      () => tell(say("Copied", "已复制")),
      () => tell(say("The browser would not copy it. Save it instead.", "浏览器不允许复制，请改用保存。")),
    );
  }

  openDialog(
    say("Picture", "图片"),
    preview,
    field(say("Style", "样式"), style),
    field(say("Pieces", "棋子"), pieces),
    row(
      button(say("Save PNG", "保存 PNG"), save("png"), { class: "main" }),
      isSecureContext && button(say("Copy", "复制"), copy),
      button("SVG", save("svg")),
      study.game.moves.length > 0 && button(say("GIF of the moves so far", "到此为止的动图 GIF"), save("gif")),
    ),
  ).addEventListener("close", () => closed.abort());
  show();
}
