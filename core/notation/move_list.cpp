#include "core/notation/move_list.hpp"

#include <algorithm>

#include "core/notation/read_move.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

constexpr std::u32string_view kSeparators = U" ,;、。*!?\"'…";

class TypedMoves {
 public:
  TypedMoves(std::string_view text, RankBase base) : text_(plain_form(trim(text))), base_(base) {
    for (; has_more() && scan(); at_ += scan()->length) is_vietnamese_ |= is_in_vietnamese(scan()->move);
    at_ = 0;
  }

  bool has_more() {
    while (true) {
      at_ = std::min(text_.find_first_not_of(kSeparators, at_), text_.size());
      if (rest().empty()) return false;
      if (scan_move(rest())) return true;
      if (rest() == U"1-0" || rest() == U"0-1" || rest() == U"1/2-1/2") return false;  // pasted with the moves
      const std::size_t filler = rest().starts_with(U"..") ? rest().find_first_not_of('.') : move_number_length(rest());
      if (filler == 0) return true;
      at_ += std::min(filler, rest().size());
    }
  }

  // Passes over a move without trying it; false if what comes next is not one.
  bool skip() {
    const auto scanned = scan_move(rest());
    if (scanned) at_ += scanned->length;
    return scanned.has_value();
  }

  Result<Move> read(const Board& board) {
    ++count_;
    const auto scanned = scan();
    const std::u32string_view word = rest().substr(0, scanned ? scanned->length : rest().find_first_of(kSeparators));
    at_ += word.size();
    auto move = scanned ? read_move(board, scanned->move, base_) : why_not_a_move(word);
    if (move) return move;
    return phrase("move {} of the list, {}, {}", "第 {} 着 {} {}", count_, excerpt(to_utf8(word)), move.error());
  }

 private:
  std::u32string_view rest() const { return std::u32string_view(text_).substr(at_); }
  std::optional<ScannedMove> scan() const {
    const auto vietnamese = is_vietnamese_ ? scan_vietnamese(rest()) : std::nullopt;
    return vietnamese ? vietnamese : scan_move(rest());
  }

  std::u32string text_;
  RankBase base_;
  std::size_t at_ = 0;
  int count_ = 0;
  bool is_vietnamese_ = false;
};

}  // namespace

Result<Game> play_moves(Game game, std::string_view text, RankBase base) {
  for (TypedMoves moves(text, base); moves.has_more();) {
    if (game.plies() == kMaxGamePlies) {
      return phrase("the list has more than {} moves", "着法超过了 {} 着", kMaxGamePlies);
    }
    const auto move = moves.read(game.position().board());
    if (!move) return move.error();
    game.play(*move);
  }
  return game;
}

Result<std::vector<Move>> parse_alternatives(const Board& board, std::string_view text) {
  std::vector<Move> alternatives;
  for (TypedMoves moves(text, RankBase::zero); moves.has_more();) {
    const auto move = moves.read(board);
    if (!move) return move.error();
    alternatives.push_back(*move);
  }
  return alternatives;
}

bool is_move_list(std::string_view text) {
  TypedMoves moves(text, RankBase::zero);
  if (!moves.has_more()) return false;
  while (moves.skip()) {
    if (!moves.has_more()) return true;
  }
  return false;
}

std::size_t move_number_length(std::u32string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of(U"0123456789"), text.size());
  const std::size_t end = std::min(text.find_first_not_of(U".、。", digits), text.size());
  return digits > 0 && end > digits ? end : 0;
}

}  // namespace chuhe
