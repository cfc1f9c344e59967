// All that the browser keeps, as one file. It is JSON Lines: the first line has the storage, the next ones a batch of
// saved games each, and the rest a game of the library each. Games that a server keeps are not in it.

import { html } from "../common/dom.js";
import { say } from "../common/language.js";
import { ask, hasServer } from "./engine.js";
import { showNotice, tell } from "./notices.js";
import { Refusal } from "./refusal.js";
import { changeSettings } from "./settings.js";
import { allStored, store, stored } from "./storage.js";
import { button, download, faint, row } from "./widgets.js";

const VERSION = 1;
const LARGEST_FILE = 128 * 2 ** 20;
const CHARACTERS_AT_ONCE = 2 ** 20;

/** @type {Record<string, (value: any) => boolean>} by the kind of key: what the screens that list them rely on */
const SHAPES = {
  settings: (value) => value.constructor === Object,
  studies: ({ name, item }) => typeof name === "string" && typeof item?.fen === "string" && Array.isArray(item.moves),
  places: ({ moves }) => Array.isArray(moves),
  mistakes: ({ fen }) => typeof fen === "string",
  sets: ({ puzzles }) => Array.isArray(puzzles) && puzzles.every((puzzle) => typeof puzzle?.fen === "string"),
};

async function saveBackup() {
  const library = [];
  let count = 0;
  for (let after = 0; !hasServer() && after !== null;) {
    const { text, games, last } = await ask("library/backup", { after });
    library.push(new Blob([text]));
    [after, count] = [last, count + games];
  }
  const games = [];
  for (let after = 0; !hasServer() && after !== null;) {
    const batch = await ask("game/backup", { after });
    games.push(new Blob([`${JSON.stringify(batch)}\n`]));
    after = batch.last;
  }
  const heading = { chuhe_backup: VERSION, storage: allStored(), game_batches: games.length, library_games: count };
  const name = `chuhe-backup-${new Date().toISOString().slice(0, 10)}.jsonl`;
  download(name, `${JSON.stringify(heading)}\n`, ...games, ...library);
}

/** @param {string} line */
function parsed(line) {
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

/**
 * Refuses a file that is not whole, before anything is changed.
 * @param {File} file
 */
async function readBackup(file) {
  const refusal = (/** @type {string} */ cause) => new Refusal(`${file.name}${say(": ", "：")}${cause}`, "invalid");
  const isOne = file.size <= LARGEST_FILE && (await file.slice(0, 40).text()).includes('"chuhe_backup"');
  if (!isOne) throw refusal(say("this is not a backup of chuhe's.", "这不是楚河的备份文件。"));
  const [first, ...lines] = (await file.text()).trimEnd().split("\n");
  const heading = parsed(first);
  if (heading?.chuhe_backup > VERSION) {
    throw refusal(say("a later version of chuhe made it. Update this page.", "它来自更新的楚河，请先更新这个页面。"));
  }
  const [games, library] = [lines.slice(0, heading?.game_batches), lines.slice(heading?.game_batches)];
  const hasAllLines = heading?.game_batches === games.length && heading.library_games === library.length;
  const isWhole = hasAllLines && heading.storage && [...games, ...library.slice(-1)].every(parsed);
  if (!isWhole) throw refusal(say("it is damaged or cut short.", "文件已损坏或不完整。"));
  for (const [name, value] of Object.entries(heading.storage)) {
    if (value !== null && (SHAPES[name.split(".")[0]]?.(value) ?? true)) continue;
    throw refusal(say(`its entry "${name}" is damaged.`, `其中的“${name}”已损坏。`));
  }
  return { storage: heading.storage, games, library };
}

/**
 * What is here stays. A study that differs comes in beside it, and of a puzzle's progress the further is kept.
 * @param {string} name
 * @param {any} value
 * @returns {boolean} whether anything was added
 */
function mergeEntry(name, value) {
  /** @type {any} */
  const own = stored(name, null);
  const [kind] = name.split(".");
  if (kind === "settings") changeSettings({ ...value, ...own });
  else if (own === null) store(name, value);
  else if (kind === "progress" && (value.isSolved - own.isSolved || value.step - own.step) > 0) store(name, value);
  else if (kind === "studies" && JSON.stringify(own.item) !== JSON.stringify(value.item)) {
    const copy = { ...value, name: value.name + say(" (from a backup)", "（来自备份）"), origin: undefined };
    // Named by its stamp, it comes in only once.
    return stored(`studies.${value.stamp}`, null) === null && mergeEntry(`studies.${value.stamp}`, copy);
  }
  return own === null;
}

/**
 * @param {string[]} lines
 * @param {string} name
 */
async function restoreLibrary(lines, name) {
  let added = 0;
  let text = "";
  for (const [index, line] of lines.entries()) {
    text += `${line}\n`;
    if (text.length < CHARACTERS_AT_ONCE && index + 1 < lines.length) continue;
    added += (await ask("library/import", { text, name })).added;
    text = "";
  }
  return added;
}

/** @param {File} file */
async function restoreBackup(file) {
  const { storage, games, library } = await readBackup(file);
  let restored = 0;
  for (const batch of hasServer() ? [] : games) {
    restored += (await ask("game/restore", { backup: JSON.parse(batch) })).restored;
  }
  const added = Object.keys(storage).filter((name) => mergeEntry(name, storage[name]));
  const studies = added.filter((name) => name.startsWith("studies.")).length;
  if (hasServer()) {
    return say(
      `Restored, with the puzzles. New studies: ${studies}. A server takes no saved games or library from a backup.`,
      `已恢复做题记录，新增研究 ${studies} 份。服务器不会读入备份里的对局和棋谱库。`,
    );
  }
  const inLibrary = await restoreLibrary(library, file.name);
  return say(
    `Restored, with the puzzles. New studies: ${studies}. Saved games: ${restored}. Library: ${inLibrary}.`,
    `已恢复做题记录，新增研究 ${studies} 份，对局 ${restored} 局，棋谱库 ${inLibrary} 局。`,
  );
}

/** @param {() => void} onRestored */
export function backupControls(onRestored) {
  const restore = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    if (!file) return;
    showNotice("backup", say("Restoring…", "正在恢复…"));
    const summary = await restoreBackup(file).finally(() => showNotice("backup", ""));
    onRestored();
    tell(summary);
  };
  const picker = html("input", { type: "file", hidden: true, onchange: restore });
  const contents = hasServer()
    ? say("studies and puzzles", "研究和做题记录")
    : say("games, ratings, library, studies and puzzles", "对局、等级分、棋谱库、研究和做题记录");
  return [
    row(
      button(say("Save a backup", "保存备份"), saveBackup),
      button(say("Restore a backup…", "恢复备份…"), () => picker.click()),
      picker,
    ),
    faint(
      say(
        `One file holds this browser's ${contents}. Restoring adds to what is here.`,
        `这个浏览器里的${contents}都在一个文件里。恢复时只会添加，不会删除现有的内容。`,
      ),
    ),
  ];
}
