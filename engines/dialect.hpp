#pragma once

// What differs between the engine protocols, for the engine's side and the client's alike.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "core/move.hpp"
#include "core/notation/read_move.hpp"
#include "eval/score.hpp"

namespace chuhe {

enum class Protocol : std::uint8_t { uci, ucci };

std::string write_wire_move(Move move, RankBase base);
// Two points of the board, whether or not they make a legal move.
std::optional<Move> read_wire_move(std::string_view word, RankBase base);

// UCI has no word for a win by rule. It is sent as an estimate above all real ones, so that no GUI shows a mate.
constexpr int reported_centipawns(Score score) {
  constexpr int kRuleWin = 20'000;
  return score.is_win() ? kRuleWin : score.is_loss() ? -kRuleWin : score.value();
}
std::string write_uci_score(Score score);  // "cp 35" or "mate 3"
Score read_uci_score(bool is_mate, int value);

// In UCCI a horse is worth about 100, and mates and wins by rule count down from 10,000 and 9,900.
int write_ucci_score(Score score);
// What an engine's estimates are counted in, when it gives no "cp" before them.
enum class BareScores : std::uint8_t { centipawns, ucci_points };
Score read_bare_score(int value, BareScores unit);

}  // namespace chuhe
