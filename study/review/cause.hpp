#pragma once

// Why a move was bad. A score only suggests a cause; each is confirmed by playing the lines out on the board.

#include <array>
#include <string_view>

#include "core/game.hpp"
#include "core/rules/verdict.hpp"
#include "search/analysis.hpp"

namespace chuhe {

class Tablebases;

struct Cause {
  enum class Kind : std::uint8_t {
    loses_piece,
    allows_mate,
    misses_mate,
    misses_material,
    breaks_repetition_rule,
    positional
  };
  static constexpr std::array kKinds{
      Kind::loses_piece, Kind::allows_mate, Kind::misses_mate, Kind::misses_material, Kind::breaks_repetition_rule,
      Kind::positional};

  enum class Theory : std::uint8_t { unchanged, throws_away_win, throws_away_draw };

  Kind kind = Kind::positional;
  Piece piece;                        // the greatest that is lost, or could have been won
  Theory theory = Theory::unchanged;  // by the tablebases

  // Then it is the better line that shows it, and otherwise the refutation.
  bool is_missed_chance() const { return kind == Kind::misses_mate || kind == Kind::misses_material; }
  bool is_about_material() const { return kind == Kind::loses_piece || kind == Kind::misses_material; }
  bool operator==(const Cause&) const = default;
};

// The moves after which material is counted: the first few, and then any run of captures and checks. If the line ends
// in the middle of an exchange, the recaptures are added.
std::vector<Move> settled_line(const Position& start, std::span<const Move> line);

// Both lines start from the game's last position.
Cause cause_of(const Game& game, const Rules& rules, const Line& best, const Line& played);

// `score` is the move's, which knows of repetitions and the move limit where the tables do not.
Cause::Theory theory_lost(const Tablebases& tablebases, const Board& board, Move played, Score score);

std::string_view keyword_of(Cause::Kind kind);
std::string_view keyword_of(Cause::Theory theory);
Phrase name_of(Cause::Kind kind);     // "loses a piece"
Phrase describe(const Cause& cause);  // "loses a horse"

}  // namespace chuhe
