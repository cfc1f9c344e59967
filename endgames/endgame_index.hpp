#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "endgames/endgame.hpp"

namespace chuhe {

// Numbers an ending's positions. From the most significant: the side to move; the general, advisors and elephants of
// the side that has more ways to place them, of which only one of two mirror images counts; the other side's; and each
// kind of attacker, as a combination of points.
class EndgameIndex {
 public:
  static constexpr double kMostPositionsASide = 130e6;
  static double positions_a_side(const Endgame& endgame);

  explicit EndgameIndex(const Endgame& endgame);

  std::uint32_t size() const { return 2 * size_a_side_; }
  Side side_to_move_at(std::uint32_t index) const { return index < size_a_side_ ? Side::red : Side::black; }
  // With `is_swapped`, Black on the board is the ending's Red.
  std::uint32_t index_of(const Board& board, bool is_swapped = false) const {
    return index_of(board, is_swapped, false);
  }
  // Where the leading side's pieces are their own mirror image, the board's mirror image has an index of its own.
  std::optional<std::uint32_t> index_of_mirror_image(const Board& board) const;
  // Empty if two pieces share a point.
  std::optional<Board> board_at(std::uint32_t index) const;

 private:
  // A side's general, advisors and elephants, as Red would have them.
  struct Home {
    Bitboard king;
    Bitboard advisors;
    Bitboard elephants;
  };
  struct Homes {
    Homes(int advisors, int elephants);
    std::vector<Home> all;  // those that stand for their mirror images come first
    std::uint32_t leading = 0;
    std::vector<std::uint16_t> number_of_code;
    std::vector<std::uint16_t> mirror_image;
  };
  struct Attackers {
    Piece piece;
    std::vector<Bitboard> combinations;
  };

  std::uint32_t index_of(const Board& board, bool is_swapped, bool wants_mirror_image) const;
  std::uint32_t home_number(const Board& board, Side side, bool is_swapped) const;

  PerSide<Homes> homes_;
  Side leader_;
  std::vector<Attackers> attackers_;
  std::uint32_t size_a_side_;
};

}  // namespace chuhe
