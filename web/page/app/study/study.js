import { say } from "../../common/language.js";
import { ask, importItems } from "../engine.js";
import { addMistakes } from "../learn/puzzle-sets.js";
import { tell } from "../notices.js";
import { settings, wording } from "../settings.js";
import { randomId, store, stored } from "../storage.js";
import { childOf, cutOff, lineFrom, makeMainLine, movesTo, Tree } from "./tree.js";

/** @typedef {import("./tree.js").TreeNode} TreeNode */
/** @typedef {import("../types.js").Item} Item */
/** @typedef {{fen: string, moves: string[]}} Review an answer of `review`, without its `view` */

/**
 * All that undo brings back.
 * @typedef {object} Content
 * @property {string} name
 * @property {Item} item
 * @property {string} [wording] the language and notation of the item's `san`
 * @property {Review | null} [review]
 */
/**
 * @typedef {object} Facts
 * @property {string} [origin] the game, link or file that it came from, which opens it again
 * @property {import("../types.js").Side} [ownSide] the user's, whose mistakes join the puzzles
 * @property {boolean} [isUnseen] the page made it by itself, and nobody has opened it
 */
/** @typedef {Content & Facts & {stamp?: string, saved?: number}} StoredStudy its stamp is new at every save */

const MOST_UNDONE = 500;
const MOST_UNDONE_CHARACTERS = 20_000_000;

/**
 * A game with its variations, comments and review, and the user's place in it. Only these methods change it. Each change
 * is saved, can be undone, and is followed by the event "change", from which screens draw.
 */
export class Study extends EventTarget {
  /** @type {string} */
  id;
  name = "";
  tree = new Tree({ fen: "", moves: [] });
  node = this.tree.root;
  /** @type {Review | null} */
  review = null;
  /** @type {number | null} while a review is wanted: its place in the queue, or 0 once it runs */
  reviewTurn = null;
  /** @type {{tab: string, flipped: boolean}} */
  look;
  /** @type {Facts} */
  facts;
  #wording = "";
  /** @type {{of: Review, wording: string, view: import("../../report/types.js").Game} | null} */
  #viewed = null;
  /** @type {Promise<void> | null} */
  #rewording = null;
  /**
   * What to undo and what to redo, each with the user's places on both sides of the change.
   * @type {{content: Content, size: number, place: string[], otherPlace: string[]}[][]}
   */
  #stacks = [[], []];
  /** @type {unknown} what is being typed into, since all of that is undone at once */
  #typingInto = null;
  /** @type {string | undefined} */
  #stamp;
  #isSaved = true;
  #reviewing = new AbortController();

  /**
   * @param {string} id
   * @param {StoredStudy} saved
   */
  constructor(id, saved) {
    super();
    const { origin, ownSide, isUnseen, stamp } = saved;
    const { moves, ...look } = stored(`places.${id}`, {
      moves: /** @type {string[]} */ ([]),
      tab: "book",
      flipped: ownSide === "black",
    });
    [this.id, this.#stamp, this.facts, this.look] = [id, stamp, { origin, ownSide, isUnseen }, look];
    this.#take(saved, moves);
  }

  /** Its own, or else those last chosen; with neither, it is left to the server. */
  get rules() {
    return this.tree.tags.RuleSet || settings.rules || undefined;
  }

  /** The moves to the user's place. */
  get game() {
    return { fen: this.tree.fen, moves: movesTo(this.node), rules: this.rules };
  }

  get mainLine() {
    return {
      fen: this.tree.fen,
      moves: lineFrom(this.tree.root)
        .slice(1)
        .map(({ move }) => move),
    };
  }

  /** The review in words, while the main line starts with the reviewed moves. */
  get view() {
    const { moves } = this.mainLine;
    const fits = this.#viewed?.of === this.review && this.review?.moves.every((move, ply) => move === moves[ply]);
    return fits && this.#viewed ? this.#viewed.view : null;
  }

  get canUndo() {
    return this.#stacks[0].length > 0;
  }

  get canRedo() {
    return this.#stacks[1].length > 0;
  }

  /** @param {TreeNode} node */
  goTo(node) {
    this.node = node;
    this.#typingInto = null;
    this.#announce();
  }

  /** @param {Partial<Study["look"]>} changes */
  changeLook(changes) {
    Object.assign(this.look, changes);
    this.#announce();
  }

  /** @param {Facts} facts */
  note(facts) {
    Object.assign(this.facts, facts);
    this.save();
    this.#shareMistakes();
  }

  /**
   * Adds those that are new.
   * @param {string[]} moves
   * @param {string[]} san
   */
  play(moves, san, from = this.node) {
    const last = () => moves.reduce((node, move, index) => childOf(node, move, san[index]), from);
    const isKnown = moves.reduce(
      (/** @type {TreeNode | undefined} */ node, move) => node?.children.find((child) => child.move === move),
      from,
    );
    if (isKnown) this.goTo(last());
    else this.#change(() => (this.node = last()));
  }

  /** @param {string} text */
  comment(text) {
    this.#change(() => (this.node.comment = text), this.node);
  }

  /** @param {string} name */
  rename(name) {
    this.#change(() => (this.name = name), "name");
  }

  /**
   * A review holds only under the rules that it was made with.
   * @param {string} rules
   */
  setRules(rules) {
    this.#change(() => ([this.tree.tags, this.review] = [{ ...this.tree.tags, RuleSet: rules }, null]));
  }

  promote() {
    this.#change(() => makeMainLine(this.node));
  }

  /** The move at the user's place, and all that follow it. */
  deleteFromHere() {
    const { parent } = this.node;
    if (!parent) return;
    this.#change(() => {
      cutOff(this.node);
      this.node = parent;
    });
  }

  undo() {
    this.#travel(0, 1);
  }

  redo() {
    this.#travel(1, 0);
  }

  /** It goes on when the screen is left. */
  async runReview() {
    if (this.reviewTurn !== null) return;
    const setTurn = (/** @type {number | null} */ turn) => {
      this.reviewTurn = turn;
      this.#announce();
    };
    const { signal } = (this.#reviewing = new AbortController());
    setTurn(0);
    try {
      const onProgress = (/** @type {{queued?: number}} */ { queued }) => queued !== undefined && setTurn(queued);
      const review = await ask("review", { ...this.mainLine, rules: this.rules }, signal, onProgress);
      delete review.view; // its form may change, so it is not stored
      await this.#writeIn(review);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setTurn(null);
    }
  }

  stopReview() {
    this.#reviewing.abort();
  }

  /** Has the moves and the review put in the language and notation that are now chosen, if they are not. */
  async reword() {
    const isDue = () =>
      this.#wording !== wording() ||
      (this.review && (this.#viewed?.of !== this.review || this.#viewed.wording !== wording()));
    while (this.#rewording || isDue()) {
      await (this.#rewording ??= this.#fetchWords().finally(() => (this.#rewording = null)));
    }
  }

  /** If another tab has saved this study since this one read it, this becomes a copy, and both are kept. */
  save() {
    const stamp = stored(`studies.${this.id}`, { stamp: this.#stamp }).stamp;
    if (stamp !== this.#stamp) {
      [this.id, this.name, this.facts.origin] = [randomId(12), this.name + say(" (copy)", "（副本）"), undefined];
      tell(
        say(
          "Another tab changed this study, so your work is kept as a copy.",
          "另一个标签页改动了这份研究，你的改动已另存为副本。",
        ),
      );
    }
    this.#stamp = randomId(12);
    this.#isSaved = store(`studies.${this.id}`, {
      ...this.#content(),
      ...this.facts,
      stamp: this.#stamp,
      saved: Date.now(),
    });
  }

  /** Takes over what another tab has saved. A run of its changes is one step to undo here. */
  catchUp() {
    const saved = stored(`studies.${this.id}`, /** @type {StoredStudy | null} */ (null));
    if (!saved || saved.stamp === this.#stamp) return;
    if (this.#isSaved) {
      if (JSON.stringify(saved.review) === JSON.stringify(this.review)) saved.review = this.review;
      this.#stamp = saved.stamp;
      this.#remember("another tab");
      this.facts = { origin: saved.origin, ownSide: saved.ownSide, isUnseen: saved.isUnseen };
      this.#take(saved, this.game.moves);
      this.#typingInto = "another tab";
    } else {
      this.save();
    }
    this.#announce();
  }

  /** @returns {Content} */
  #content() {
    return { name: this.name, item: this.tree.toShownItem(), wording: this.#wording, review: this.review };
  }

  /**
   * @param {Content} content
   * @param {string[]} place
   */
  #take({ name, item, wording = "", review = null }, place) {
    [this.name, this.tree, this.#wording, this.review] = [name, new Tree(item), wording, review];
    this.node = this.tree.nodeNearest(place);
    this.#typingInto = null;
  }

  #snapshot() {
    const content = this.#content();
    const place = this.game.moves;
    return { content, place, otherPlace: place, size: JSON.stringify(content.item).length };
  }

  /**
   * Starts a step to undo, unless this change goes on from the last.
   * @param {unknown} typingInto
   */
  #remember(typingInto) {
    const [past] = this.#stacks;
    if (!typingInto || typingInto !== this.#typingInto) past.push(this.#snapshot());
    const isTooLong = () =>
      past.length > MOST_UNDONE || past.reduce((sum, { size }) => sum + size, 0) > MOST_UNDONE_CHARACTERS;
    while (past.length > 1 && isTooLong()) past.shift();
    this.#stacks[1] = [];
  }

  /**
   * @param {() => unknown} mutate
   * @param {unknown} typingInto
   */
  #change(mutate, typingInto = null) {
    this.#remember(typingInto);
    mutate();
    const [past] = this.#stacks;
    past[past.length - 1].otherPlace = this.game.moves;
    this.#typingInto = typingInto;
    this.save();
    this.#announce();
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #travel(from, to) {
    const step = this.#stacks[from].pop();
    if (!step) return;
    this.#stacks[to].push({ ...this.#snapshot(), place: step.otherPlace, otherPlace: step.place });
    this.#take(step.content, step.place);
    this.save();
    this.#announce();
  }

  #announce() {
    if (this.#stamp) store(`places.${this.id}`, { moves: this.game.moves, ...this.look });
    this.dispatchEvent(new Event("change"));
  }

  /**
   * Puts the review into the tree, so that it is exported with it. The user may go on working meanwhile.
   * @param {Review} review
   */
  async #writeIn(review) {
    while (String(this.mainLine.moves) === String(review.moves)) {
      const [game, words] = [this.tree.toItem(), wording()];
      const { view, ...item } = await ask("annotate", { game, review });
      if (JSON.stringify(this.tree.toItem()) !== JSON.stringify(game)) continue;
      this.#viewed = { of: review, wording: words, view };
      this.#change(() => this.#take({ name: this.name, item, wording: words, review }, this.game.moves));
      return this.#shareMistakes();
    }
    this.#change(() => (this.review = review));
  }

  async #fetchWords() {
    const [game, words, { review }] = [JSON.stringify(this.tree.toItem()), wording(), this];
    if (this.#wording !== words) {
      const [item] = (await importItems(game)).items;
      if (JSON.stringify(this.tree.toItem()) !== game) return;
      // A tree that cannot be read whole is better left in its old words.
      const isWhole = item && !item.error && !item.warnings?.length;
      if (isWhole) this.#take({ ...this.#content(), item }, this.game.moves);
      this.#wording = words;
    } else if (review) {
      const { view } = await ask("annotate", { fen: review.fen, moves: review.moves, review });
      this.#viewed = { of: review, wording: words, view };
    }
    this.#announce();
  }

  #shareMistakes() {
    const { view, facts } = this;
    if (view && facts.ownSide) addMistakes(view, facts.ownSide, this.name);
  }
}
