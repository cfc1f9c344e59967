#include "core/position_text.hpp"
#include "core/text/unicode.hpp"
#include "records/text/pgn_reader.hpp"
#include "records/text/position_line.hpp"
#include "records/text/prose.hpp"

namespace chuhe {

// What only a whole line can be.
bool PgnReader::read_line_start() {
  if (written_.starts_with('%')) at_ = written_.size();  // PGN's escape for a line that is not PGN
  if (rest().empty() || plain_.front() == '[' || !now_.variations.empty()) return true;
  if (line_opens_another_game()) return false;
  if (const auto headings = dialect_ == Dialect::wxf ? scan_wxf_heading(*lines_.peek()) : std::vector<Heading>();
      !headings.empty()) {
    return read_headings(headings);
  }
  if (const auto headings = scan_headings(written_, plain_); !headings.empty()) return read_headings(headings);
  if (const auto headings = now_.has_pgn_tags ? std::vector<Heading>() : scan_magazine_heading(plain_);
      !headings.empty()) {
    return read_headings(headings);
  }

  // Pasted text gives its start position before the moves.
  if (plain_.find('/') == std::u32string::npos) return true;
  const auto fen = find_fen(plain_);
  if (!fen || plain_.find_first_of(U"[{;") < fen->start) return true;
  return read_tag({"FEN", to_utf8(plain_.substr(fen->start, fen->end - fen->start)), fen->end, true});
}

bool PgnReader::read_tag(ScannedTag tag) {
  Draft& game = now_.game;
  if (game.has_moves() || game.result || game.tags.find(tag.name)) {
    if (has_begun()) return false;
    game.result.reset();
  }
  if (same_letters(tag.name, "FEN")) game.fen_line = lines_.line_number();
  now_.has_pgn_tags |= plain_[plain_.find_first_not_of(' ', at_)] == '[';
  at_ += tag.length;
  if (const std::string* next = tag.is_closed ? nullptr : lines_.peek(1);
      next != nullptr && !scan_tag(to_utf32(*next)) && trim(*next).ends_with("\"]")) {
    tag.value += " " + next->substr(0, next->rfind('"'));
    lines_.advance();
  }
  game.tags.add(std::move(tag.name), std::move(tag.value));
  return true;
}

bool PgnReader::read_headings(const std::vector<Heading>& headings) {
  Draft& game = now_.game;
  const Heading& first = headings.front();
  const bool is_repeated = game.tags.find(first.name).has_value();
  if (game.has_moves() && first.is_known && (is_repeated || !first.may_follow_game()) && !now_.has_pgn_tags) {
    return false;
  }
  if (!game.has_moves() && first.name == "FEN" && is_repeated) return false;
  if (game.has_moves() && !first.is_known && holds_a_move(plain_)) return true;  // its moves are to be accounted for
  at_ = plain_.size();
  if (now_.has_pgn_tags || (game.has_moves() && !first.is_known)) return true;  // an advert, or prose
  for (const Heading& heading : headings) {
    if (heading.name == "FEN") game.fen_line = lines_.line_number();
    if (heading.is_known || !game.tags.find(heading.name)) game.tags.set(heading.name, heading.value);
  }
  return true;
}

}  // namespace chuhe
