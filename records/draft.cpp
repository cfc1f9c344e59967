#include "records/draft.hpp"

#include "core/text/unicode.hpp"
#include "records/marks.hpp"

namespace chuhe {

Phrase Draft::too_many_moves() {
  return phrase("with its variations, the game has more than {} moves", "这局棋连同变着超过了 {} 着", kMostMoves);
}

int Draft::add_move(int parent, DraftMove&& move) {
  if (moves.size() <= kMostMoves) return moves.add(parent, std::move(move));
  if (!error) fail(move.line, too_many_moves());
  return parent;
}

void Draft::check_length(std::string& comment, int line) {
  constexpr std::size_t kLongestComment = 1 << 20;
  if (comment.size() <= kLongestComment) return;
  fail(line, phrase("a comment is longer than {} bytes", "注释超过了 {} 字节", kLongestComment));
  comment.clear();
}

void Draft::fail(int line, Phrase cause) {
  if (!error) error = {line, std::move(cause)};
}

DraftMove move_by_name(std::string_view name, int line) {
  const auto scanned = scan_move(plain_form(name));
  const bool is_iccs =
      scanned && scanned->length == name.size() && std::holds_alternative<CoordinateMove>(scanned->move);
  return {is_iccs ? std::optional(scanned->move) : std::nullopt, std::string(name), line};
}

std::string tidy_comment(std::string_view comment) {
  std::string tidy;
  for (std::size_t at = 0; at < comment.size(); ++at) {
    if (comment[at] == '\0' || comment.substr(at, 2) == "\r\n") continue;
    tidy += comment[at] == '\r' ? '\n' : comment[at];
  }
  return std::string(trim(tidy));
}

Remark remark_of(std::string_view comment) {
  const std::string tidy = tidy_comment(comment);
  const std::string_view first_line = std::string_view(tidy).substr(0, tidy.find('\n'));
  const std::uint8_t mark = parse_mark(first_line);
  return {!is_mark_line(first_line) ? tidy : tidy_comment(tidy.substr(first_line.size())), mark};
}

}  // namespace chuhe
