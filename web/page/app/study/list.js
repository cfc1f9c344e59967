import { html, refill } from "../../common/dom.js";
import { counted, say } from "../../common/language.js";
import { table } from "../../common/table.js";
import { importButton, takePastesAndDrops } from "../analysis/transfer.js";
import { openImported } from "../analysis/picker.js";
import { settings } from "../settings.js";
import { addressOf, button, faint, linkButton, row } from "../widgets.js";
import { deleteStudy, storedStudies } from "./shelf.js";

/** @type {import("../types.js").Screen} */
export async function studiesScreen(_parameters, signal) {
  const [list, deleted] = [html("div"), html("div", { role: "status" })];
  const remove = (/** @type {string} */ id, /** @type {string} */ name) => {
    const bringBack = deleteStudy(id);
    const undo = button(say("Undo", "撤销"), () => {
      bringBack();
      line.remove();
      draw();
    });
    const line = deleted.appendChild(
      row(html("span", { class: "grow" }, say(`Deleted: ${name}`, `已删除：${name}`)), undo),
    );
    draw();
    undo.focus();
  };
  const draw = () => {
    const rows = storedStudies().map(({ id, name, item, review, saved = 0 }) => [
      html("a", { href: addressOf("analysis", { study: id }) }, name || say("Unnamed", "未命名")),
      counted(Math.ceil(item.moves.length / 2), "move", "回合"),
      review && say("reviewed", "已复盘"),
      new Date(saved).toLocaleDateString(settings.language),
      button(say("Delete", "删除"), () => remove(id, name), { "aria-label": say(`Delete ${name}`, `删除${name}`) }),
    ]);
    refill(list, rows.length > 0 && table([say("Name", "名称"), "", "", say("Changed", "修改于"), ""], rows));
  };
  draw();
  addEventListener("storage", draw, { signal });
  takePastesAndDrops(openImported, signal);
  return html(
    "div",
    { class: "sheet" },
    html("h1", {}, say("Studies", "我的研究")),
    row(linkButton(say("New", "新建"), addressOf("analysis", { new: "1" })), importButton(openImported)),
    deleted,
    list,
    faint(
      say(
        "Studies are kept in this browser only. To be safe, save a backup, under Settings.",
        "研究只保存在这个浏览器里，请到“设置”里保存备份。",
      ),
    ),
  );
}
