import { Board } from "../../common/board.js";
import { html, refill, svg } from "../../common/dom.js";
import { keepPlace } from "../../common/history.js";
import { say, sideName } from "../../common/language.js";
import { FILES, piecesOf } from "../../common/pieces.js";
import { chosenFaces } from "../board/faces.js";
import { besideBoard } from "../board/layout.js";
import { pieceName } from "../board/words.js";
import { ask, Latest } from "../engine.js";
import { tell } from "../notices.js";
import { choosePictureButton, Original } from "../pictures/scan.js";
import { isRefusal } from "../refusal.js";
import { addressOf, button, choice, faint, field, row } from "../widgets.js";
import { readItems, takePastesAndDrops } from "./transfer.js";

/**
 * @param {import("../../common/pieces.js").Pieces} pieces
 * @param {string} turn
 */
function fenOf(pieces, turn) {
  const ranks = [..."9876543210"].map((rank) => [...FILES].map((file) => pieces.get(file + rank) ?? " ").join(""));
  return `${ranks.join("/").replace(/ +/g, (gap) => String(gap.length))} ${turn}`;
}

/**
 * Any placement may be made here; the server says whether it is a position, and why not.
 * @type {import("../types.js").Screen}
 */
export async function editorScreen(parameters, signal) {
  const start = (await ask("position", {}, signal)).fen;
  const face = chosenFaces();
  const board = new Board(face);
  const check = new Latest(signal);
  let pieces = piecesOf(start);
  let tool = "move";
  let held = "";
  const original = Original.withId(parameters.get("picture"), (side) => {
    turn.value = side;
    changed();
  });
  let flipped = original?.isFlipped ?? false;
  /** @type {string[]} every placement so far, the present one last */
  const placements = [];

  const turn = choice(
    [
      ["w", sideName(0)],
      ["b", sideName(1)],
    ],
    "w",
    () => changed(),
  );
  const fen = html("input", { onchange: async () => take(await readItems(fen.value)) });
  const verdict = html("p", { class: "blunder", role: "status" });
  const leaveFor = (/** @type {string} */ screen) => () => location.assign(addressOf(screen, { fen: fen.value }));
  const exits = [
    button(say("Analyse", "分析"), leaveFor("analysis"), { class: "main" }),
    button(say("Play from here", "从此对弈"), leaveFor("play")),
  ];

  const nextSteps = row(
    ...exits,
    button(say("Cancel", "取消"), () => history.back()),
  );
  const turnField = field(say("To move", "先走"), turn);

  const draw = () => {
    const marks = [...(original?.marks(pieces) ?? []), ...(held ? [{ point: held, kind: "selected" }] : [])];
    board.show({ pieces, flipped, marks });
  };
  async function changed() {
    draw();
    // A picture's question stands in the place of the next steps until it is answered.
    nextSteps.hidden = turnField.hidden = Boolean(original?.awaitsTurn);
    if (original) original.question.hidden = !original.awaitsTurn;
    fen.value = fenOf(pieces, turn.value);
    if (placements.at(-1) !== fen.value) placements.push(fen.value);
    keepPlace(addressOf("editor", { fen: fen.value, picture: original?.id ?? "" }));
    const fault = await ask("position", { fen: fen.value }, check.next()).then(
      () => "",
      (error) => (isRefusal(error) ? error.message : Promise.reject(error)),
    );
    refill(verdict, fault);
    for (const exit of exits) exit.disabled = fault !== "";
  }
  function load(/** @type {string} */ text) {
    [pieces, turn.value, held] = [piecesOf(text), text.split(" ")[1] === "b" ? "b" : "w", ""];
    changed();
  }
  // Even a position that the engine refuses is put on the board, to be mended.
  function take(/** @type {import("../types.js").Imported} */ { items: [item] }) {
    if (item?.final_fen) load(item.final_fen);
    else tell(item?.error ?? say("There is no position in that.", "里面没有局面。"));
  }
  takePastesAndDrops(take, signal);
  const undo = () => placements.length > 1 && load(placements.splice(-2)[0]);
  const flip = () => {
    flipped = !flipped;
    draw();
  };
  function putDown(/** @type {string | null} */ point) {
    const letter = pieces.get(held) ?? "";
    pieces.delete(held);
    if (point) pieces.set(point, letter);
    held = "";
    changed();
  }
  function press(/** @type {PointerEvent} */ event) {
    const point = board.pointUnder(event);
    if (!point) return;
    if (held) return putDown(point);
    if (tool === "move") held = pieces.has(point) ? point : "";
    else if (tool === "erase" || pieces.get(point) === tool) pieces.delete(point);
    else pieces.set(point, tool);
    if (held) surface.setPointerCapture(event.pointerId);
    changed();
  }
  const surface = html(
    "div",
    {
      class: "move-board",
      onpointerdown: press,
      onpointermove: (event) => held && event.buttons && board.drag(held, event),
      onpointerup: (event) => (held && board.pointUnder(event) !== held ? putDown(board.pointUnder(event)) : draw()),
    },
    board.element,
  );

  /** @type {HTMLButtonElement[]} */
  const tools = [];
  const toolButton = (/** @type {string} */ name, /** @type {Node | string} */ content) => {
    const pick = () => {
      [tool, held] = [name, ""];
      for (const each of tools) each.setAttribute("aria-pressed", String(each.value === name));
    };
    tools.push(html("button", { value: name, "aria-pressed": String(name === tool), onclick: pick }, content));
    return tools[tools.length - 1];
  };
  const palette = [..."KABNRCPkabnrcp"].map((letter) =>
    toolButton(
      letter,
      svg(
        "svg",
        { class: "board", viewBox: "-46 -46 92 92", role: "img", "aria-label": pieceName(letter) },
        svg(
          "g",
          { class: `piece ${letter < "a" ? "red" : "black"}` },
          svg("circle", { class: "disc", r: 44 }),
          face(letter),
        ),
      ),
    ),
  );

  load(parameters.get("fen") ?? start);
  return besideBoard(
    say("Set up a position", "摆棋"),
    [surface],
    [
      original && html("div", {}, original.question, nextSteps, verdict),
      html(
        "div",
        { class: original ? "with-original" : "" },
        html("div", { class: "palette" }, palette),
        original?.picture,
        original?.advice,
      ),
      row(
        toolButton("move", say("Move", "移动")),
        toolButton("erase", say("Erase", "擦除")),
        button(say("Clear", "清空"), () => load("4k4/9/9/9/9/9/9/9/9/3K5 w")),
        button(say("Start position", "初始局面"), () => load(start)),
        button(say("Flip", "翻转"), flip),
        button(say("Undo", "撤销"), undo),
        choosePictureButton(),
      ),
      html(
        "div",
        { class: "card" },
        faint(
          say(
            "Drag the pieces, or choose one above and then the points for it. You can paste a position or a picture too.",
            "可以拖动棋子，也可以先在上面选棋子，再点棋盘上的位置；还可以直接粘贴局面或图片。",
          ),
        ),
        turnField,
        field("FEN", fen),
        !original && [verdict, nextSteps],
      ),
    ],
  );
}
