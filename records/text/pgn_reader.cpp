#include "records/text/pgn_reader.hpp"

#include <algorithm>

#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

constexpr std::size_t kChineseMoveLength = 4;
constexpr std::size_t kLongestWord = 40;

// Text from a PDF or a scan has blanks between its characters: "炮 二 平 五".
std::optional<ScannedMove> scan_spaced_move(std::u32string_view text) {
  if (text.front() < 0x80) return std::nullopt;
  std::u32string packed;
  std::size_t length = 0;
  for (; length < std::min(text.size(), 3 * kChineseMoveLength) && packed.size() < kChineseMoveLength; ++length) {
    if (text[length] != ' ') packed += text[length];
  }
  const auto scanned = length > packed.size() ? scan_move(packed) : std::nullopt;
  if (!scanned || scanned->length != kChineseMoveLength) return std::nullopt;
  return ScannedMove{scanned->move, length};
}

}  // namespace

std::optional<Draft> PgnReader::next() {
  constexpr int kUsualMoves = 128;
  now_ = {};
  now_.game.moves.reserve(kUsualMoves);
  while (load_line() && read_line()) {
    lines_.advance();
    has_line_ = false;
  }
  close_all();
  if (!has_begun()) return std::nullopt;
  return std::move(now_.game);
}

bool PgnReader::load_line() {
  if (has_line_) return true;
  const std::string* line = lines_.peek();
  if (line == nullptr) return false;
  decode_into(written_, *line);
  plain_.resize(written_.size());
  std::transform(written_.begin(), written_.end(), plain_.begin(), [](char32_t symbol) { return plain_form(symbol); });
  at_ = end_of_prose_ = 0;
  has_move_on_line_ = is_in_sentence_ = follows_side_label_ = has_reported_mention_ = false;
  has_line_ = true;
  return true;
}

bool PgnReader::read_line() {
  if (!has_begun()) now_.game.first_line = lines_.line_number();
  if (at_ == 0 && now_.comment_line == 0 && dialect_ != Dialect::cell && !read_line_start()) return false;
  if (!now_.game.has_moves() && plain_.find(U"黑先") != plain_.npos) now_.game.says_black_starts = true;
  while (at_ < plain_.size()) {
    if (!(now_.comment_line != 0 ? read_comment() : read_element())) return false;
  }
  if (now_.comment_line != 0) now_.comment += '\n';
  note_line_end();
  return true;
}

bool PgnReader::read_element() {
  // Only the ASCII marks count: their full-width forms are the punctuation of prose.
  switch (written_[at_]) {
    case '{': open_comment(U"}", 1); return true;
    case U'（': read_aside(); return true;
    case ';':
      if (!now_.has_pgn_tags && count_if_only_moves(rest().substr(1)) > 0) break;  // people part moves with it
      add_comment(to_utf8(written_.substr(at_ + 1)),
                  std::exchange(now_.last_remark_line, lines_.line_number()) == lines_.line_number() - 1);
      at_ = written_.size();
      return true;
    case '(': open_variation(); return true;
    case ')': close_variation(); return true;
    case '!':
    case '?':
    case '$': read_mark(); return true;
    default: break;
  }
  const char32_t symbol = plain_[at_];
  if (symbol == ' ' || std::u32string_view(U".,!?…;\"").find(symbol) != std::u32string_view::npos) {
    ++at_;
  } else if (auto tag = symbol == '[' ? scan_tag(std::u32string_view(written_).substr(at_)) : std::nullopt) {
    return read_tag(std::move(*tag));
  } else if (symbol == '/' && rest().starts_with(U"/*")) {
    open_comment(U"*/", 2);
  } else if (dialect_ == Dialect::wxf && wxf_start_length(rest()) > 0) {
    if (now_.game.has_moves()) return false;
    at_ += wxf_start_length(rest());
  } else if (dialect_ == Dialect::wxf && wxf_end_length(rest()) > 0) {
    at_ += wxf_end_length(rest());
  } else if (now_.variations.empty() && starts_untagged_game()) {
    return false;
  } else {
    read_word();
  }
  return true;
}

// Games with no tags are told apart by their numbering, or by a result at the end of the line before.
bool PgnReader::starts_untagged_game() const {
  const Draft& game = now_.game;
  const auto starts_line = [this] { return at_ == 0 || plain_.find_last_not_of(' ', at_ - 1) == plain_.npos; };
  if (game.result && game.has_moves() && starts_line() && scan_move(rest())) return true;
  if (!rest().starts_with(U"1.") || now_.main_plies <= (game.result ? 0 : 1)) return false;
  const std::u32string_view first_move = rest().substr(std::min(rest().find_first_not_of(U". ", 1), rest().size()));
  return scan_move(first_move) || (now_.is_algebraic && scan_algebraic(first_move));
}

// Algebraic notation is looked for only where a move is due, since so much else would pass for it.
std::optional<ScannedMove> PgnReader::scan_any_move() const {
  auto scanned = now_.is_algebraic ? scan_algebraic(rest()) : std::nullopt;
  if (!scanned) scanned = scan_move(rest());
  const bool may_be_first = !now_.game.has_moves() &&
                            (now_.follows_move_number || dialect_ == Dialect::cell || now_.game.tags.find("Variant"));
  if (!scanned && may_be_first) scanned = scan_algebraic(rest());
  // A lone "V1.2" or "S3-1" is no Vietnamese game.
  const bool is_unlikely = scanned && is_in_vietnamese(scanned->move) && !now_.game.has_moves() && !may_be_first;
  if (is_unlikely && !starts_with_move(rest().substr(scanned->length)) && !now_.game.tags.find("FEN")) {
    return std::nullopt;
  }
  return scanned ? scanned : scan_spaced_move(rest());
}

// Chinese text is wrapped at any character, so the end of a move may be on the next line.
void PgnReader::join_wrapped_move() {
  const std::u32string_view start = rest().substr(0, rest().find_last_not_of(' ') + 1);
  const std::string* next = start.size() < kChineseMoveLength && start.front() >= 0x80 ? lines_.peek(1) : nullptr;
  if (next == nullptr) return;
  const std::u32string more = plain_form(trim(*next));
  if (!scan_move(std::u32string(start) + more.substr(0, kChineseMoveLength + 1))) return;
  written_.replace(at_ + start.size(), written_.npos, to_utf32(trim(*next)));
  plain_.replace(at_ + start.size(), plain_.npos, more);
  lines_.advance();
}

void PgnReader::read_word() {
  Draft& game = now_.game;
  const bool is_over = game.result && game.has_moves();
  if (rest().size() < 2 * kChineseMoveLength) join_wrapped_move();
  if (const auto scanned = scan_any_move()) {
    if (is_mentioned_in_prose(*scanned)) return pass_mention(*scanned);
    // If the numbering goes on, what looked like a result was prose.
    if (!is_over || now_.follows_move_number) return add_move(scanned->move, scanned->length);
    if (!std::exchange(now_.has_moves_after_result, true)) {
      game.warnings.push_back(
          {lines_.line_number(), {"the moves after the result were left out", "结果之后的着法没有读入"}, true});
    }
  }
  if (const std::size_t number = move_number_length(rest().substr(0, kLongestWord));
      number > 0 && !rest().starts_with(U"0.5-0.5")) {
    now_.follows_move_number = has_begun() || rest().starts_with(U"1.");
    now_.number = parse_number<int>(to_utf8(rest().substr(0, rest().find_first_not_of(U"0123456789"))));
    at_ += number;
    return;
  }
  read_other_word();
}

void PgnReader::read_other_word() {
  Draft& game = now_.game;
  // A word ends at a blank or a mark, or where a move in Chinese begins.
  std::size_t length = 1;
  for (; length < std::min(rest().size(), kLongestWord) &&
         std::u32string_view(U" {};()[!?\"").find(rest()[length]) == std::u32string_view::npos;
       ++length) {
    if (rest()[length] >= 0x80 && scan_move(rest().substr(length))) break;
  }
  const std::u32string_view word = rest().substr(0, length);
  if (const auto result = standard_result(to_utf8(word))) {
    if (!game.result && now_.variations.empty()) game.result = *result;
    now_.follows_move_number = false;
  } else if (is_side_label(word)) {
    follows_side_label_ = true;
  } else if (std::any_of(word.begin(), word.end(),
                         [](char32_t symbol) { return is_letter(symbol) || symbol >= 0x3400; })) {
    const bool is_due = !(game.result && game.has_moves()) && !is_in_sentence_;
    // In a cell, only a word that opens or closes it may be something else: 红先, "resigns".
    const bool is_at_an_end = !game.has_moves() || !holds_a_move(rest().substr(length, 2 * kLongestWord));
    const bool is_stray =
        dialect_ == Dialect::cell && !(is_at_an_end && (word[0] >= 0x3400 || (game.has_moves() && length > 5)));
    if (is_stray || (is_due && (now_.follows_move_number || (resembles_move(word) && game.has_moves())))) {
      return add_move(std::nullopt, length);
    }
    now_.follows_move_number = false;
    is_in_sentence_ |= !has_move_on_line_;
    end_of_prose_ = at_ + length;
  }
  at_ += length;
}

void PgnReader::add_move(std::optional<WrittenMove> move, std::size_t length) {
  if (!now_.game.has_moves()) take_title();
  std::string text = to_utf8(std::u32string_view(written_).substr(at_, length));
  now_.node = now_.game.add_move(now_.node, {move, std::move(text), lines_.line_number(), {}});
  if (!now_.early_comment.empty()) now_.game.moves[now_.node].remark.comment = std::exchange(now_.early_comment, {});
  if (now_.follows_move_number && now_.number && now_.variations.empty()) {
    now_.is_numbered = true;
    now_.plies_since_number = 0;
    if (auto doubt = now_.numbers.note(*now_.number, now_.main_plies)) warn(lines_.line_number(), std::move(*doubt));
  }
  has_move_on_line_ = true;
  is_in_sentence_ = follows_side_label_ = false;
  now_.main_plies += now_.variations.empty() ? 1 : 0;
  now_.plies_since_number += now_.variations.empty() ? 1 : 0;
  now_.is_algebraic |= move && std::holds_alternative<AlgebraicMove>(*move);
  now_.game.result.reset();  // one that comes before the moves is only a heading
  now_.awaits_variations_move = now_.follows_move_number = false;
  now_.last_remark_line = 0;
  at_ += length;
}

}  // namespace chuhe
