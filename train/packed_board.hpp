#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "core/board.hpp"

namespace chuhe {

// A Board in under a tenth of the memory.
class PackedBoard {
 public:
  explicit PackedBoard(const Board& board) : to_move_(board.side_to_move()) {
    for (int count = 0; const Square square : board.occupied()) {
      occupied_[square.index() / 8] |= 1 << square.index() % 8;
      pieces_[count / 2] |= board.at(square).index() << 4 * (count % 2);
      ++count;
    }
  }

  Board unpacked() const {
    PerSquare<Piece> pieces{};
    int count = 0;
    for (std::size_t byte = 0; byte < occupied_.size(); ++byte) {
      for (unsigned bits = occupied_[byte]; bits != 0; bits &= bits - 1, ++count) {
        const int code = pieces_[count / 2] >> 4 * (count % 2) & 15;
        pieces[kSquares[8 * byte + std::countr_zero(bits)]] = Piece(kSides[code % 2], kPieceTypes[code / 2]);
      }
    }
    return {pieces, to_move_};
  }

 private:
  std::array<std::uint8_t, 12> occupied_{};  // a bit for each point
  std::array<std::uint8_t, 16> pieces_{};    // half a byte for each, in the order of their points
  Side to_move_;
};

}  // namespace chuhe
