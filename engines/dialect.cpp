#include "engines/dialect.hpp"

#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

constexpr int kCentipawnsPerUcciPoint = 4;
constexpr int kUcciMate = 10'000;
constexpr int kUcciRuleWin = 9'900;
constexpr int kUcciBand = 99;
constexpr int kLongestMate = 500;  // in moves

}  // namespace

std::string write_wire_move(Move move, RankBase base) {
  const auto point = [base](Square at) {
    return fmt::format("{:c}{}", 'a' + at.file(), at.rank() + static_cast<int>(base));
  };
  return point(move.from()) + point(move.to());
}

std::optional<Move> read_wire_move(std::string_view word, RankBase base) {
  const auto scanned = scan_move(to_utf32(word));
  const auto* points =
      scanned && scanned->length == word.size() ? std::get_if<CoordinateMove>(&scanned->move) : nullptr;
  return points != nullptr ? move_between(*points, base) : std::nullopt;
}

std::string write_uci_score(Score score) {
  if (score.is_mate()) return fmt::format("mate {}", score.moves_to_end());
  return fmt::format("cp {}", reported_centipawns(score));
}

Score read_uci_score(bool is_mate, int value) {
  if (!is_mate) return Score::estimate(value);
  const int moves = std::clamp(value, -kLongestMate, kLongestMate);
  return moves > 0 ? Score::mate_in(2 * moves - 1) : Score::mated_in(-2 * moves);
}

int write_ucci_score(Score score) {
  if (!score.is_decisive()) return score.value() / kCentipawnsPerUcciPoint;
  const int size = (score.is_mate() ? kUcciMate : kUcciRuleWin) - std::min(score.plies_to_end(), kUcciBand);
  return score.is_win() ? size : -size;
}

Score read_bare_score(int value, BareScores unit) {
  const int centipawns_each = unit == BareScores::ucci_points ? kCentipawnsPerUcciPoint : 1;
  const int size = std::abs(std::clamp(value, -kUcciMate, kUcciMate));
  const Score score = size > kUcciRuleWin                ? Score::mate_in(kUcciMate - size)
                      : size >= kUcciRuleWin - kUcciBand ? Score::rule_win_in(kUcciRuleWin - size)
                                                         : Score::estimate(size * centipawns_each);
  return value < 0 ? -score : score;
}

}  // namespace chuhe
