#pragma once

// The pieces that move a fixed distance: horse (with its legs), elephant (with its eyes), advisor, king and pawn.

#include <array>
#include <cstdint>

#include "tables/bitboard.hpp"
#include "tables/geometry.hpp"
#include "tables/intrinsics.hpp"

namespace chuhe {

struct Offset {
  int files;
  int ranks;

  constexpr int points() const { return kFileCount * ranks + files; }
  constexpr std::uint64_t window_bit() const { return 1ULL << (Bitboard::kPadding + points()); }
};

// In the order of their bits in a window, which is the order in which gather_bits packs them.
using Neighbours = std::array<Offset, 4>;
inline constexpr Neighbours kOrthogonal{{{0, -1}, {-1, 0}, {1, 0}, {0, 1}}};
inline constexpr Neighbours kDiagonal{{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};

constexpr std::uint64_t window_of(const Neighbours& neighbours) {
  std::uint64_t window = 0;
  for (const Offset offset : neighbours) window |= offset.window_bit();
  return window;
}

// The point at `offset` from `from`, or nothing if that is off the board.
constexpr Bitboard step(Square from, Offset offset) {
  if (!on_board(from.file() + offset.files, from.rank() + offset.ranks)) return {};
  return Bitboard::of(from.shifted(offset.points()));
}

// [file][blocked legs] gives a horse's leaps as a window. The file is needed only to stop at the board's sides.
template <class LeapsOver>
constexpr auto horse_windows(const Neighbours& legs, LeapsOver leaps_over) {
  std::array<std::array<std::uint64_t, 16>, kFileCount> table{};
  for (int file = 0; file < kFileCount; ++file) {
    for (unsigned blocked = 0; blocked < 16; ++blocked) {
      for (unsigned index = 0; index < 4; ++index) {
        if ((blocked >> index & 1U) != 0) continue;
        for (const Offset leap : leaps_over(legs[index])) {
          if (on_board(file + leap.files, 0)) table[file][blocked] |= leap.window_bit();
        }
      }
    }
  }
  return table;
}

inline constexpr auto kHorseWindows = horse_windows(kOrthogonal, [](Offset leg) {
  return std::array{Offset{2 * leg.files + leg.ranks, 2 * leg.ranks + leg.files},
                    Offset{2 * leg.files - leg.ranks, 2 * leg.ranks - leg.files}};
});

// Seen from its target, a horse's leg is a diagonal neighbour.
inline constexpr auto kHorseOriginWindows = horse_windows(kDiagonal, [](Offset leg) {
  return std::array{Offset{2 * leg.files, leg.ranks}, Offset{leg.files, 2 * leg.ranks}};
});

constexpr unsigned blocked_legs(Square horse, Bitboard occupied) {
  return gather_bits<window_of(kOrthogonal)>(occupied.window(horse));
}

constexpr Bitboard horse_attacks(Square from, unsigned legs) {
  return Bitboard::from_window(from, kHorseWindows[from.file()][legs]) & Bitboard::all();
}

constexpr Bitboard horse_attacks(Square from, Bitboard occupied) {
  return horse_attacks(from, blocked_legs(from, occupied));
}

// A horse's move apart, whatever stands on the legs.
inline constexpr auto kHorseLeaps = for_every_square([](Square from) { return horse_attacks(from, Bitboard{}); });

constexpr Square horse_leg(Square from, Square to) {
  // The long side of the leap halves to one step and the short side to none.
  return from.shifted(Offset{(to.file() - from.file()) / 2, (to.rank() - from.rank()) / 2}.points());
}

// The points from which a horse would attack `target`.
constexpr Bitboard horse_origins(Square target, Bitboard occupied) {
  const unsigned legs = gather_bits<window_of(kDiagonal)>(occupied.window(target));
  return Bitboard::from_window(target, kHorseOriginWindows[target.file()][legs]) & Bitboard::all();
}

// A move can check a king only if it starts or ends in here: on its lines, a leap away, or on the leg of such a leap.
inline constexpr auto kCheckZone = for_every_square([](Square king) {
  Bitboard zone = kCross[king] | kHorseLeaps[king];
  for (const Offset leg : kDiagonal) zone |= step(king, leg);
  return zone;
});

// The 14 elephant points are at least four indices apart, so index / 4 tells them apart.
inline constexpr auto kElephantTargets = [] {
  std::array<std::array<std::uint64_t, 16>, kSquareCount / 4 + 1> table{};
  for (const Side side : kSides) {
    for (const Square from : kReachable[Piece(side, PieceType::elephant)]) {
      for (unsigned blocked = 0; blocked < 16; ++blocked) {
        for (unsigned index = 0; index < 4; ++index) {
          if ((blocked >> index & 1U) != 0) continue;
          const Offset eye = kDiagonal[index];
          table[from.index() / 4][blocked] |= step(from, {2 * eye.files, 2 * eye.ranks}).half(side);
        }
      }
    }
  }
  return table;
}();

constexpr unsigned blocked_eyes(Square elephant, Bitboard occupied) {
  return gather_bits<window_of(kDiagonal)>(occupied.window(elephant));
}

constexpr Bitboard elephant_attacks(Side side, Square from, unsigned eyes) {
  return Bitboard::in_half(side, kElephantTargets[from.index() / 4][eyes]);
}

constexpr Bitboard elephant_attacks(Side side, Square from, Bitboard occupied) {
  return elephant_attacks(side, from, blocked_eyes(from, occupied & home_half(side)));
}

constexpr Square elephant_eye(Square from, Square to) { return Square::from_index((from.index() + to.index()) / 2); }

constexpr auto palace_steps(const Neighbours& neighbours) {
  return for_every_square([&neighbours](Square from) {
    Bitboard targets;
    for (const Offset offset : neighbours) targets |= step(from, offset);
    return (targets & palace(from.half())).half(from.half());
  });
}

inline constexpr auto kKingSteps = palace_steps(kOrthogonal);
inline constexpr auto kAdvisorSteps = palace_steps(kDiagonal);

constexpr Bitboard king_attacks(Side side, Square from) { return Bitboard::in_half(side, kKingSteps[from]); }
constexpr Bitboard advisor_attacks(Side side, Square from) { return Bitboard::in_half(side, kAdvisorSteps[from]); }

// All of a side's pawns stepping the same way at once: forward, or along the rank by -1 or +1.
template <Side kSide, int kStep>
constexpr Bitboard pawn_steps(Bitboard pawns) {
  if constexpr (kStep == forward(kSide)) {
    return pawns.shifted<kStep>() & Bitboard::all();
  } else {
    constexpr Bitboard kMayStep = home_half(opponent(kSide)).without(kFiles[kStep < 0 ? 0 : kFileCount - 1]);
    return (pawns & kMayStep).shifted<kStep>() & home_half(opponent(kSide));
  }
}

template <Side kSide>
constexpr Bitboard pawn_attacks(Bitboard pawns) {
  return pawn_steps<kSide, forward(kSide)>(pawns) | pawn_steps<kSide, -1>(pawns) | pawn_steps<kSide, 1>(pawns);
}

constexpr Bitboard pawn_attacks(Side side, Square from) {
  return side == Side::red ? pawn_attacks<Side::red>(Bitboard::of(from))
                           : pawn_attacks<Side::black>(Bitboard::of(from));
}

// [side][point] gives the points from which that side's pawn attacks it.
inline constexpr auto kPawnAttackers = [] {
  PerSide<PerSquare<Bitboard>> table{};
  for (const Side side : kSides) {
    for (const Square from : kSquares) {
      for (const Square to : pawn_attacks(side, from)) table[side][to] |= Bitboard::of(from);
    }
  }
  return table;
}();

static_assert(horse_attacks("b0"_sq, Bitboard::of("c0"_sq)) == Bitboard::of({"a2"_sq, "c2"_sq}));
static_assert(elephant_attacks(Side::red, "c4"_sq, Bitboard::of("b3"_sq)) == Bitboard::of("e2"_sq));
static_assert(pawn_attacks(Side::black, "a4"_sq) == Bitboard::of({"a3"_sq, "b4"_sq}));

}  // namespace chuhe
