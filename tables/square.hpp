#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "tables/keyed_array.hpp"
#include "tables/piece.hpp"

namespace chuhe {

inline constexpr int kFileCount = 9;
inline constexpr int kRankCount = 10;
inline constexpr int kSquareCount = kFileCount * kRankCount;

// Distinct types, so that a file and a rank cannot be passed in the wrong order.
enum class File : int {};
enum class Rank : int {};

constexpr bool on_board(int file, int rank) { return file >= 0 && file < kFileCount && rank >= 0 && rank < kRankCount; }

// One of the 90 points. Files a-i run from Red's left and ranks 0-9 from Red's side.
class Square {
 public:
  constexpr Square() = default;
  constexpr Square(File file, Rank rank)
      : Square(from_index(kFileCount * static_cast<int>(rank) + static_cast<int>(file))) {}

  static constexpr Square from_index(int index) {
    assert(index >= 0 && index < kSquareCount);
    Square square;
    square.index_ = static_cast<std::uint8_t>(index);
    return square;
  }

  constexpr int index() const { return index_; }
  constexpr int file() const { return index_ - kFileCount * rank(); }
  constexpr int rank() const { return (index_ * 57) >> 9; }  // index / 9, exact on the board and cheaper
  constexpr Side half() const { return index_ < kSquareCount / 2 ? Side::red : Side::black; }

  constexpr Square shifted(int points) const { return from_index(index_ + points); }
  constexpr Square mirrored() const { return {File{kFileCount - 1 - file()}, Rank{rank()}}; }
  constexpr Square flipped() const { return {File{file()}, Rank{kRankCount - 1 - rank()}}; }
  // The same point with ranks counted from `side`'s own back rank.
  constexpr Square seen_by(Side side) const { return side == Side::red ? *this : flipped(); }

  constexpr bool operator==(const Square&) const = default;

 private:
  std::uint8_t index_ = 0;
};

template <class Value>
using PerSquare = KeyedArray<Square, Value, kSquareCount>;

inline constexpr auto kSquares = [] {
  std::array<Square, kSquareCount> squares{};
  for (int index = 0; index < kSquareCount; ++index) squares[index] = Square::from_index(index);
  return squares;
}();

// Builds a table by asking `rule` about every point.
template <class Rule>
constexpr auto for_every_square(Rule rule) {
  PerSquare<decltype(rule(Square{}))> table{};
  for (const Square square : kSquares) table[square] = rule(square);
  return table;
}

constexpr Square operator""_sq(const char* name, std::size_t /*length*/) {
  return {File{name[0] - 'a'}, Rank{name[1] - '0'}};
}

static_assert("i9"_sq.rank() == 9 && "i8"_sq.rank() == 8 && "a9"_sq.file() == 0);

}  // namespace chuhe
