#pragma once

// The activity inputs that need no map of attacks.

#include <algorithm>
#include <bit>

#include "eval/network/activity_inputs.hpp"
#include "tables/geometry.hpp"

namespace chuhe {

// The first three pieces on a line from the enemy general.
template <Side kUs, Axis kAxis, int kDirection>
int line_input(const Board& board, const InputBlock& block) {
  // The kinds that attack along a line come last. The general himself stands for the edge of the board.
  constexpr int kLastHarmlessKind = 7;
  static constexpr auto kKinds = [] {
    constexpr PerPieceType<std::uint8_t> kOurs{10, 0, 0, kLastHarmlessKind, 8, 9, 6};
    constexpr PerPieceType<std::uint8_t> kTheirs{0, 1, 2, 3, 4, 5, 6};
    PerPiece<std::uint8_t> kinds{};
    for (const PieceType type : kPieceTypes) {
      kinds[Piece(kUs, type)] = kOurs[type];
      kinds[Piece(opponent(kUs), type)] = kTheirs[type];
    }
    return kinds;
  }();
  const Square general = board.king(opponent(kUs));
  const int place = place_along<kAxis>(general);
  unsigned ahead = board.line<kAxis>(general) & (kDirection > 0 ? ~1U << place : (1U << place) - 1);
  const auto next = [&] {
    const int nearest = kDirection > 0 ? std::countr_zero(ahead) : static_cast<int>(std::bit_width(ahead)) - 1;
    const int steps = (nearest - place) & -static_cast<int>(ahead != 0);
    ahead &= ~(1U << (place + steps));
    return int{kKinds[board.at(general.shifted(steps * kStride<kAxis>))]};
  };
  const int first = next();
  const int second = next();
  return block(first, second, std::max(next() - kLastHarmlessKind, 0));
}

template <Side kUs>
int invasion_input(const Board& board) {
  using enum PieceType;
  constexpr Side kThem = opponent(kUs);
  constexpr Bitboard kLeft = squares_where([](Square at) { return at.file() <= kFileCount / 2; });
  constexpr Bitboard kRight = squares_where([](Square at) { return at.file() >= kFileCount / 2; });
  const auto in_their_half = [](Bitboard points) { return std::min(std::popcount(points.half(kThem)), 3); };
  const int left = in_their_half(board.pieces(kUs) & kLeft);
  const int right = in_their_half(board.pieces(kUs) & kRight);
  const Bitboard major_pieces = board.pieces(chariot) | board.pieces(horse) | board.pieces(cannon);
  return kInvasionInputs(std::max(left, right), std::min(left, right),
                         in_their_half(board.pieces(kThem) & major_pieces), in_their_half(board.pieces(kUs, pawn)));
}

template <Side kUs>
void add_formation_inputs(const Board& board, ActivityInputs& inputs) {
  using enum PieceType;
  constexpr Side kThem = opponent(kUs);
  inputs.add(kArmyInputs(board.count(kUs, chariot), board.count(kUs, horse), board.count(kUs, cannon),
                         std::min(board.count(kUs, pawn), 3), board.count(kThem, advisor),
                         board.count(kThem, elephant)));
  inputs.add(invasion_input<kUs>(board));
  inputs.add(line_input < kUs, Axis::file, kUs == Side::red ? -1 : 1 > (board, kFileInputs));

  const Square general = board.king(kThem);
  const Bitboard on_rank =
      board.pieces(kUs) & (board.pieces(chariot) | board.pieces(cannon)) & kRanks[general.rank()] & home_half(kThem);
  if (!on_rank) return;
  if (on_rank & kSquaresBefore[general]) inputs.add(line_input<kUs, Axis::rank, -1>(board, kRankInputs));
  if (on_rank.without(kSquaresBefore[general])) inputs.add(line_input<kUs, Axis::rank, 1>(board, kRankInputs));
}

}  // namespace chuhe
