import { say } from "../common/language.js";
import { backupControls } from "./backup.js";
import { canListen } from "./board/listener.js";
import { keepMusicAsSet } from "./board/sound.js";
import { changeSettings, settings } from "./settings.js";
import { choice, faint, field, openDialog, toggle } from "./widgets.js";

/** @param {() => void} redraw */
export function openSettings(redraw) {
  /**
   * @param {"language" | "notation" | "pieces" | "theme"} name
   * @param {import("./widgets.js").Options} options
   */
  const look = (name, options) =>
    choice(options, settings[name], (value) => {
      changeSettings({ [name]: value });
      redraw();
      if (name !== "language") return;
      dialog.close();
      openSettings(redraw);
    });
  const sound = (/** @type {"sound" | "music" | "speech"} */ name) =>
    toggle(settings[name], (checked) => {
      changeSettings({ [name]: checked });
      keepMusicAsSet();
    });
  const dialog = openDialog(
    say("Settings", "设置"),
    field(
      "语言 Language",
      look("language", [
        ["zh", "中文"],
        ["en", "English"],
      ]),
    ),
    field(
      say("Pieces", "棋子"),
      look("pieces", [
        ["simplified", "帅 马 车"],
        ["traditional", "帥 馬 車"],
        ["pictures", say("Pictures", "图形")],
      ]),
    ),
    field(
      say("Board", "棋盘"),
      look("theme", [
        ["wood", say("Wood", "木纹")],
        ["paper", say("Paper", "宣纸")],
        ["jade", say("Jade", "青玉")],
        ["slate", say("Slate", "青石")],
      ]),
    ),
    field(
      say("Moves", "记谱"),
      look("notation", [
        ["", say("As the language", "跟随语言")],
        ["chinese", "马八进七"],
        ["traditional", "馬八進七"],
        ["wxf", "H8+7"],
        ["iccs", "b0c2"],
      ]),
    ),
    field(say("Sounds", "音效"), sound("sound")),
    field(say("Music", "音乐"), sound("music")),
    "speechSynthesis" in window && field(say("Speak the moves", "语音报棋"), sound("speech")),
    canListen() && [
      field(
        say("Take spoken moves", "语音走棋"),
        toggle(settings.listening, (listening) => {
          changeSettings({ listening });
          redraw();
        }),
      ),
      faint(
        say(
          "This adds a Listen button to the board. While it is on, your browser may send the sound to its maker's servers.",
          "棋盘旁会多一个“语音走棋”按钮。按下以后，浏览器可能会把声音发到它的厂商的服务器上识别。",
        ),
      ),
    ],
    backupControls(() => {
      dialog.close();
      redraw();
    }),
  );
}
