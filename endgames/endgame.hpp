#pragma once

#include <compare>
#include <optional>
#include <string>
#include <vector>

#include "core/board.hpp"
#include "core/result.hpp"

namespace chuhe {

// The pieces of a tablebase. The stronger side is always Red, whichever it was on the board.
class Endgame {
 public:
  // "KRvKAABB", "R v AABB" or "车对士象全".
  static Result<Endgame> parse(std::string_view text);
  static Endgame of(const Board& board);
  // Whether a board has this ending's colours the other way round.
  bool is_swapped_on(const Board& board) const;

  int count(Side side, PieceType type) const { return counts_[side][type]; }
  bool has_attackers(Side side) const;
  // How many captures turn `earlier` into this ending, with either side as the stronger; empty if none can.
  std::optional<int> captures_from(const Endgame& earlier) const;
  // With no attacking piece on the board the game is drawn, and needs no table.
  bool needs_table() const { return has_attackers(Side::red); }
  std::string name() const;
  std::string chinese_name() const;
  // Every ending with a table that captures can lead to, each after those that it needs, and lastly this one.
  std::vector<Endgame> with_all_below() const;

  bool operator==(const Endgame&) const = default;

 private:
  using Counts = PerSide<PerPieceType<int>>;
  explicit Endgame(const Counts& counts);

  Counts counts_;
};

}  // namespace chuhe
