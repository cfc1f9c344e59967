#pragma once

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>

#include "tables/square.hpp"

namespace chuhe {

// Two points. Move{} is "no move", which no piece can make because its points are the same.
class Move {
 public:
  Move() = default;  // leaves `Move move;` unset, so that a MoveList costs nothing to create
  constexpr Move(Square from, Square to) : bits_(static_cast<std::uint16_t>(from.index() << 8 | to.index())) {}

  static constexpr Move from_bits(std::uint16_t bits) {
    return {Square::from_index(bits >> 8U), Square::from_index(bits & 0xFF)};
  }

  constexpr Square from() const { return Square::from_index(bits_ >> 8U); }
  constexpr Square to() const { return Square::from_index(bits_ & 0xFF); }
  constexpr std::uint16_t bits() const { return bits_; }
  constexpr explicit operator bool() const { return bits_ != 0; }
  constexpr bool operator==(const Move&) const = default;

 private:
  std::uint16_t bits_;
};

// No position with legal material has more moves, and validation admits no other.
inline constexpr int kMaxMoves = 128;

class MoveList {
 public:
  MoveList() {}  // NOLINT(modernize-use-equals-default): "= default" would let MoveList{} zero the slots

  void push_back(Move move) {
    assert(size_ < kMaxMoves);
    moves_[size_++] = move;
  }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  bool contains(Move move) const { return std::find(begin(), end(), move) != end(); }
  Move operator[](int index) const { return moves_[index]; }
  const Move* begin() const { return moves_.data(); }
  const Move* end() const { return moves_.data() + size_; }

 private:
  std::array<Move, kMaxMoves> moves_;
  int size_ = 0;
};

}  // namespace chuhe
