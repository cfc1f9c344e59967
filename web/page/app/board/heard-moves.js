// Which of the legal moves a recogniser's text may mean. It goes by sound alone, and knows no rule.

/** For each syllable of a move: the characters that write it, and those that a recogniser may put for it. */
const SYLLABLES = [
  ["帅将", "帥將摔率衰甩蟀酱讲姜江蒋降奖匠", "king general"],
  ["仕士", "是事市式试世室十时师使四4", "advisor adviser guard"],
  ["相象", "像向想项香乡箱巷", "elephant bishop"],
  ["马", "馬傌吗妈码嘛骂麻玛", "horse hoarse knight night"],
  ["车", "車俥居局举句据巨具菊驹拘聚剧橘撤彻", "chariot rook"],
  ["炮", "砲包跑泡抛袍刨", "cannon canon"],
  ["兵卒", "冰宾并病饼丙足族组祖租阻", "pawn soldier"],
  ["一1", "衣医依以已意易亿义幺", "one won"],
  ["二2", "两儿而耳饿", "two to too"],
  ["三3", "山散伞", "three"],
  ["四4", "是士仕事寺死思斯似十", "four for"],
  ["五5", "无午舞武吴屋物务", "five"],
  ["六6", "溜留流刘陆", "six"],
  ["七7", "期其起气器妻齐奇骑", "seven"],
  ["八8", "吧把爸巴拔", "eight ate"],
  ["九9", "就酒久旧救", "nine"],
  ["进", "進近金今尽紧禁劲静经京镜", "forward forwards advance advances plus"],
  ["退", "推腿", "back backward backwards retreat retreats minus"],
  ["平", "瓶凭评屏品拼贫苹萍", "across sideways traverse traverses equals"],
  ["前", "钱千签浅", "front"],
  ["中", "钟终种重", "middle"],
  ["后", "後候厚猴", "rear"],
].map(([written, alike, english]) => ({ written, heardAs: [...written, ...alike, ...english.split(" ")] }));

const LEAST_CONFIDENCE = 0.6;
const MOST_OFFERED = 4;

/**
 * Words in Latin letters, and any other character by itself.
 * @param {string} text
 */
function soundsOf(text) {
  const plain = text.normalize("NFKC").toLowerCase();
  return plain.replace(/across to (?=\w)/, "across ").match(/[a-z]+|[\p{L}\d]/gu) ?? [];
}

/**
 * How many syllables must be added, dropped or changed to make the move of what was heard.
 * @param {string[]} sounds
 * @param {string} move in Chinese notation
 */
function distance(sounds, move) {
  let row = Array.from({ length: sounds.length + 1 }, (_, index) => index);
  for (const character of move.normalize("NFKC")) {
    const heardAs = SYLLABLES.find(({ written }) => written.includes(character))?.heardAs;
    const next = [row[0] + 1];
    for (const [index, sound] of sounds.entries())
      next.push(Math.min(row[index] + (heardAs?.includes(sound) ? 0 : 1), row[index + 1] + 1, next[index] + 1));
    row = next;
  }
  return row[sounds.length];
}

/**
 * It is sure only if the best guess is a whole move, is confident, and no other guess is another move.
 * @param {{transcript: string, confidence: number}[]} guesses the best first
 * @param {import("../types.js").NamedMove[]} legal in Chinese notation
 * @returns {{moves: string[], isSure: boolean}}
 */
export function movesHeard(guesses, legal) {
  const within = (/** @type {number} */ most, /** @type {typeof guesses} */ among) =>
    legal
      .filter(({ san }) => among.some(({ transcript }) => distance(soundsOf(transcript), san) <= most))
      .map(({ move }) => move);
  const exact = within(0, guesses);
  const moves = exact.length > 0 ? exact : within(1, guesses);
  const isSure =
    exact.length === 1 && within(0, guesses.slice(0, 1)).length === 1 && guesses[0].confidence >= LEAST_CONFIDENCE;
  return { moves: moves.length <= MOST_OFFERED ? moves : [], isSure };
}

/**
 * @param {string} text
 * @returns {boolean | null} null if it is neither yes nor no
 */
export function answerHeard(text) {
  const said = soundsOf(text).join("");
  if (/^(yes|yeah|ok|okay|[是对對好]的?|确定|確定)$/.test(said)) return true;
  return /^(no|cancel|不[是对對]?|取消)$/.test(said) ? false : null;
}
