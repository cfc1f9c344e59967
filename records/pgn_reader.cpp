#include "records/pgn_reader.hpp"

#include <algorithm>

#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {

std::optional<GameText> PgnReader::next() {
  now_ = {};
  while (load_line() && read_line()) {
    lines_.advance();
    has_line_ = false;
  }
  if (now_.comment_line != 0) {
    fail(now_.comment_line, {"the comment that starts here has no closing }", "从这里开始的注释缺少结尾的 }"});
  }
  if (now_.variation_depth > 0) {
    fail(now_.variation_line, {"the variation that starts here has no closing )", "从这里开始的变着缺少结尾的 )"});
  }
  if (now_.game.is_empty()) return std::nullopt;
  return std::move(now_.game);
}

bool PgnReader::load_line() {
  if (has_line_) return true;
  const std::string* line = lines_.peek();
  if (line == nullptr) return false;
  written_ = plain_ = to_utf32(*line);
  for (char32_t& character : plain_) character = plain_form(character);
  at_ = 0;
  has_line_ = true;
  return true;
}

bool PgnReader::read_line() {
  if (now_.comment_line == 0 && written_.starts_with('%')) return true;  // PGN's escape for a line that is not PGN
  // Pasted text gives its start position on a line of its own.
  if (at_ == 0 && now_.comment_line == 0 && std::count(plain_.begin(), plain_.end(), '/') == kRankCount - 1 &&
      plain_.find_first_of(U"[{;") == std::u32string::npos && looks_like_position(*lines_.peek())) {
    if (now_.game.is_empty()) now_.game.first_line = lines_.line_number();
    return read_tag({"FEN", *lines_.peek(), plain_.size(), true});
  }
  while (at_ < plain_.size()) {
    if (now_.game.is_empty()) now_.game.first_line = lines_.line_number();
    if (!(now_.comment_line != 0 ? read_comment() : read_element())) return false;
  }
  return true;
}

bool PgnReader::read_tag(ScannedTag tag) {
  GameText& game = now_.game;
  if (!game.moves.empty() || game.result || game.tags.find(tag.name)) {
    if (!game.is_empty()) return false;
    game.result.reset();
  }
  if (ascii_lower(tag.name) == "fen") game.fen_line = lines_.line_number();
  at_ += tag.length;
  if (const std::string* next = tag.is_closed ? nullptr : lines_.peek(1);
      next != nullptr && !scan_tag(to_utf32(*next)) && trim(*next).ends_with("\"]")) {
    tag.value += " " + next->substr(0, next->rfind('"'));
    lines_.advance();
  }
  if (game.tags.all().size() < kMostTags) {
    game.tags.add(std::move(tag.name), std::move(tag.value));
  } else {
    fail(lines_.line_number(), phrase("the game has more than {} tags", "这局棋的标签超过了 {} 个", kMostTags));
  }
  return true;
}

// A comment may quote a tag, but one that is never closed must not swallow the games after it.
bool PgnReader::read_comment() {
  if (at_ == 0 && !now_.comment_will_close && scan_tag(written_)) {
    now_.comment_will_close = comment_closes_ahead();
    if (!now_.comment_will_close) return false;
    warn(now_.comment_line,
         {"the comment that starts here runs over a tag; if its } is missing, games have been lost in it",
          "从这里开始的注释里有标签；如果它缺少结尾的 }，后面的棋局就被当成了注释"});
  }
  const std::size_t close = written_.find('}', at_);
  if (close != std::u32string::npos) now_.comment_line = 0;
  at_ = close == std::u32string::npos ? written_.size() : close + 1;
  return true;
}

bool PgnReader::comment_closes_ahead() {
  constexpr std::size_t kLinesToLookAt = 200;
  for (std::size_t ahead = 0; ahead < kLinesToLookAt && lines_.peek(ahead) != nullptr; ++ahead) {
    const std::string& line = *lines_.peek(ahead);
    if (const std::size_t brace = line.find_first_of("{}"); brace != std::string::npos) return line[brace] == '}';
  }
  return false;
}

bool PgnReader::read_element() {
  // Only the ASCII marks count: their full-width forms are the punctuation of prose.
  switch (written_[at_]) {
    case '{':
      now_.comment_line = lines_.line_number();
      now_.comment_will_close = false;
      break;
    case ';': at_ = written_.size() - 1; break;
    case '(':
      if (!now_.game.moves.empty() && !now_.game.result && now_.variation_depth++ == 0) {
        now_.variation_line = lines_.line_number();
      }
      break;
    case ')': now_.variation_depth = std::max(now_.variation_depth - 1, 0); break;
    default:
      if (auto tag = plain_[at_] == '[' ? scan_tag(std::u32string_view(written_).substr(at_)) : std::nullopt) {
        return read_tag(std::move(*tag));
      }
      if (now_.variation_depth > 0 || std::u32string_view(U" .,!?…").find(plain_[at_]) != std::u32string_view::npos) {
        break;
      }
      if (starts_untagged_game()) return false;
      read_word();
      return true;
  }
  ++at_;
  return true;
}

// Games with no tags are told apart by their numbering, or by a result at the end of the line before.
bool PgnReader::starts_untagged_game() const {
  const GameText& game = now_.game;
  if (game.result && !game.moves.empty() && plain_.find_first_not_of(' ') == at_ && scan_move(rest())) return true;
  return rest().starts_with(U"1.") && game.moves.size() > (game.result ? 0 : 1) &&
         scan_move(rest().substr(std::min(rest().find_first_not_of(U". ", 1), rest().size())));
}

void PgnReader::read_word() {
  constexpr std::size_t kLongestWord = 40;
  GameText& game = now_.game;
  const bool is_over = game.result && !game.moves.empty();
  if (const auto scanned = scan_move(rest())) {
    // If the numbering goes on, what looked like a result was prose.
    if (!is_over || now_.follows_move_number) return add_move(scanned->move, scanned->length);
    if (!std::exchange(now_.has_moves_after_result, true)) {
      warn(lines_.line_number(), {"the moves after the result were left out", "结果之后的着法没有读入"});
    }
  }

  // A word ends at a blank or a mark, or where a move in Chinese begins.
  std::size_t length = 1;
  for (; length < std::min(rest().size(), kLongestWord) &&
         std::u32string_view(U" {};()[!?").find(rest()[length]) == std::u32string_view::npos;
       ++length) {
    if (rest()[length] >= 0x80 && scan_move(rest().substr(length))) break;
  }
  const std::u32string_view word = rest().substr(0, length);
  if (const auto result = standard_result(to_utf8(word))) {
    if (!game.result) game.result = *result;
    now_.follows_move_number = false;
  } else if (const std::size_t number = move_number_length(word); number > 0) {
    length = number;
    now_.follows_move_number = !game.is_empty() || word.starts_with(U"1.");
  } else if (!is_over && word.front() != '$') {
    const bool is_wordlike =
        std::any_of(word.begin(), word.end(), [](char32_t symbol) { return is_letter(symbol) || symbol >= 0x3400; });
    if (is_wordlike && (now_.follows_move_number || (resembles_move(word) && !game.moves.empty()))) {
      return add_move(std::nullopt, length);
    }
  }
  at_ += length;
}

void PgnReader::add_move(std::optional<WrittenMove> move, std::size_t length) {
  GameText& game = now_.game;
  if (game.moves.size() < kMaxGamePlies) {
    game.moves.push_back({move, written_.substr(at_, length), lines_.line_number()});
  } else {
    fail(lines_.line_number(), phrase("the game is longer than {} plies", "这局棋超过了 {} 步", kMaxGamePlies));
  }
  game.result.reset();  // one that comes before the moves is only a heading
  now_.follows_move_number = false;
  at_ += length;
}

void PgnReader::warn(int line, Phrase cause) { now_.game.warnings.push_back({line, std::move(cause)}); }

void PgnReader::fail(int line, Phrase cause) {
  if (!now_.game.error) now_.game.error = {line, std::move(cause)};
}

}  // namespace chuhe
