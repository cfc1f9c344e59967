#include "core/text/unicode.hpp"
#include "records/marks.hpp"
#include "records/text/pgn_reader.hpp"
#include "records/text/prose.hpp"

namespace chuhe {

void PgnReader::open_comment(std::u32string_view closer, std::size_t opener_length) {
  now_.comment_line = lines_.line_number();
  now_.closer = closer;
  now_.comment_will_close = false;
  at_ += opener_length;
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
  const std::size_t close = written_.find(now_.closer, at_);
  now_.comment += to_utf8(std::u32string_view(written_).substr(at_, close - at_));
  at_ = close == std::u32string::npos ? written_.size() : close + now_.closer.size();
  now_.game.check_length(now_.comment, now_.comment_line);
  if (close != std::u32string::npos) {
    add_comment(trim(std::exchange(now_.comment, {})));
    now_.comment_line = 0;
  }
  return true;
}

bool PgnReader::comment_closes_ahead() {
  constexpr std::size_t kLinesToLookAt = 200;
  for (std::size_t ahead = 0; ahead < kLinesToLookAt && lines_.peek(ahead) != nullptr; ++ahead) {
    const std::string& line = *lines_.peek(ahead);
    const std::size_t close = line.find(to_utf8(now_.closer));
    const std::size_t open = line.find(now_.closer == U"}" ? "{" : "/*");
    if (close != open) return close < open;
  }
  return false;
}

// Lines of ";" comments that follow one another are one comment, with their blanks as they are.
void PgnReader::add_comment(std::string_view text, bool continues_last) {
  std::string& comment = now_.awaits_variations_move ? now_.early_comment : now_.game.moves[now_.node].remark.comment;
  if (!continues_last) text = text.substr(std::min(text.find_first_not_of(' '), text.size()));
  if (!comment.empty() && (continues_last || !text.empty())) comment += '\n';
  comment += text;
  now_.game.check_length(comment, lines_.line_number());
}

void PgnReader::read_mark() {
  const std::u32string_view others = written_[at_] == '$' ? U"0123456789" : U"!?";
  const std::size_t end = std::min(written_.find_first_not_of(others, at_ + 1), written_.size());
  std::uint8_t& mark = now_.game.moves[now_.node].remark.mark;
  if (const std::uint8_t read = parse_mark(to_utf8(written_.substr(at_, end - at_)));
      now_.node != kRoot && !now_.awaits_variations_move && !now_.game.result) {
    if (mark != 0 && read != 0 && written_[at_] == '$') add_comment(mark_text(read));  // a move has room for one
    if (mark == 0) mark = read;
  }
  at_ = end;
}

// Full-width brackets hold prose, unless they hold nothing but a move.
void PgnReader::read_aside() {
  const std::size_t close = written_.find_first_of(U"（）", ++at_);
  if (close == std::u32string::npos || written_[close] != U'）' ||
      count_if_only_moves(rest().substr(0, close - at_)) == 1) {
    return;
  }
  if (now_.game.has_moves() && !now_.game.result) add_comment(to_utf8(written_.substr(at_, close - at_)));
  at_ = close + 1;
}

// Pasted text has brackets around asides, and even around Black's moves, so there a variation must start with a number.
void PgnReader::open_variation() {
  const std::size_t first = plain_.find_first_not_of(' ', ++at_);
  if (!now_.game.has_moves() || now_.game.result) return;
  const std::u32string_view inside = std::u32string_view(plain_).substr(std::min(first, plain_.size()));
  const bool starts_like_pgn = !now_.variations.empty() || inside.empty() || is_digit(inside[0]) || inside[0] == '{';
  if (const std::size_t close = inside.find_first_of(U"()"); !now_.has_pgn_tags && !starts_like_pgn) {
    if (close == std::u32string_view::npos || inside[close] != ')' || scan_any_move()) return;
    add_comment(trim(to_utf8(written_.substr(first, close))));
    at_ = first + close + 1;
    return;
  }
  if (now_.variations.size() == kMaxGamePlies) {
    return now_.game.fail(lines_.line_number(),
                          phrase("variations are nested more than {} deep", "变着嵌套超过了 {} 层", kMaxGamePlies));
  }
  now_.variations.push_back({now_.node, lines_.line_number()});
  if (!std::exchange(now_.awaits_variations_move, true)) now_.node = std::max(now_.game.moves.parent(now_.node), kRoot);
}

void PgnReader::close_variation() {
  ++at_;
  if (now_.variations.empty()) return;
  now_.node = now_.variations.back().replaced_node;
  now_.variations.pop_back();
  now_.awaits_variations_move = now_.follows_move_number = false;
  add_comment(std::exchange(now_.early_comment, {}));
}

void PgnReader::close_all() {
  Draft& game = now_.game;
  if (now_.comment_line != 0) {
    game.fail(now_.comment_line, phrase("the comment that starts here has no closing {}",
                                        "从这里开始的注释缺少结尾的 {}", to_utf8(now_.closer)));
  }
  if (!now_.variations.empty()) {
    game.fail(now_.variations.front().line,
              {"the variation that starts here has no closing )", "从这里开始的变着缺少结尾的 )"});
  }
  for (int node = 0; node < game.moves.size(); ++node) {
    if (std::string& comment = game.moves[node].remark.comment; !comment.empty()) comment = tidy_comment(comment);
  }
}

}  // namespace chuhe
