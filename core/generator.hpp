#pragma once

// The one legal move generator. It hands whole sets of targets to a sink, which may list them (the search) or only
// count them (perft's last ply). Most code wants the plain functions in legal_moves.hpp instead.

#include <bit>

#include "core/attacks.hpp"
#include "core/board.hpp"
#include "core/check_pin_masks.hpp"

namespace chuhe {

enum class MoveKind : std::uint8_t { all, captures, quiets };

template <class Sink>
concept MoveSink = requires(Sink sink, Square from, Bitboard targets, Cross lines, int step) {
  sink.add(from, targets);
  sink.add(from, lines);
  sink.add_pawns(targets, step);  // each target is reached from `step` points behind it
};

struct CountingSink {
  int count = 0;

  void add(Square /*from*/, Bitboard targets) { count += targets.count(); }
  void add(Square /*from*/, Cross lines) { count += std::popcount(lines.rank << 16U | lines.file); }
  void add_pawns(Bitboard targets, int /*step*/) { count += targets.count(); }
};

template <Side kUs, MoveKind kKind = MoveKind::all>
class Generator {
 public:
  explicit Generator(const Board& board) : board_(board) {}

  [[gnu::always_inline]] void all_moves(MoveSink auto& sink) const {
    king_moves(sink);
    other_moves(CheckPinMasks(board_, kUs), sink);
  }

  [[gnu::always_inline]] void king_moves(MoveSink auto& sink) const {
    const Square king = board_.king(kUs);
    Bitboard targets = king_attacks(kUs, king) & wanted();
    for (const Square to : targets) {
      if (is_unsafe_for_king(board_, kUs, to)) targets ^= Bitboard::of(to);
    }
    sink.add(king, targets & home_half(kUs));
  }

  [[gnu::always_inline]] void other_moves(const CheckPinMasks& masks, MoveSink auto& sink) const {
    const Bitboard free = board_.pieces(kUs).without(masks.pinned());
    const Bitboard allowed = wanted() & masks.check_mask();
    step_moves(free, allowed, sink);
    if (masks.check_mask() == Bitboard::all()) [[likely]] {
      unrestricted_slides<PieceType::chariot>(free, sink);
      unrestricted_slides<PieceType::cannon>(free, sink);
    } else {
      restricted_slides<PieceType::chariot>(free, allowed, sink);
      restricted_slides<PieceType::cannon>(free, allowed, sink);
    }
    if (masks.pinned()) pinned_moves(masks, sink);
  }

 private:
  Bitboard wanted() const {
    if constexpr (kKind == MoveKind::captures) return board_.pieces(opponent(kUs));
    return Bitboard::all().without(kKind == MoveKind::quiets ? board_.occupied() : board_.pieces(kUs));
  }

  template <Axis kAxis>
  unsigned wanted_along(Square from) const {
    if constexpr (kKind == MoveKind::captures) return board_.line<kAxis>(opponent(kUs), from);
    return ~(kKind == MoveKind::quiets ? board_.line<kAxis>(from) : board_.line<kAxis>(kUs, from));
  }

  [[gnu::always_inline]] void step_moves(Bitboard free, Bitboard allowed, MoveSink auto& sink) const {
    const Bitboard occupied = board_.occupied();
    // Guards seldom have anything to capture, so it pays to look before going through them.
    constexpr Bitboard kGuarded =
        kReachable[Piece(kUs, PieceType::advisor)] | kReachable[Piece(kUs, PieceType::elephant)];
    const Bitboard at_home = kKind != MoveKind::captures || allowed & kGuarded ? free & home_half(kUs) : Bitboard{};
    for (const Square from : at_home& board_.pieces(PieceType::advisor)) {
      sink.add(from, advisor_attacks(kUs, from) & allowed);
    }
    for (const Square from : at_home& board_.pieces(PieceType::elephant)) {
      sink.add(from, elephant_attacks(kUs, from, occupied) & allowed);
    }
    for (const Square from : free& board_.pieces(PieceType::horse)) {
      if (kKind == MoveKind::captures && !(kHorseLeaps[from] & allowed)) continue;
      sink.add(from, horse_attacks(from, occupied) & allowed);
    }
    const Bitboard pawns = free & board_.pieces(PieceType::pawn);
    sink.add_pawns(pawn_steps<kUs, forward(kUs)>(pawns) & allowed, forward(kUs));
    sink.add_pawns(pawn_steps<kUs, -1>(pawns) & allowed, -1);
    sink.add_pawns(pawn_steps<kUs, 1>(pawns) & allowed, 1);
  }

  // With nothing to mask out, line patterns go to the sink as they are and never become a bitboard.
  template <PieceType kType>
  [[gnu::always_inline]] void unrestricted_slides(Bitboard free, MoveSink auto& sink) const {
    for (const Square from : free& board_.pieces(kType)) {
      const Cross lines = slider_reach<kType>(board_, from);
      sink.add(from, Cross{lines.rank & wanted_along<Axis::rank>(from), lines.file & wanted_along<Axis::file>(from)});
    }
  }

  template <PieceType kType>
  [[gnu::always_inline]] void restricted_slides(Bitboard free, Bitboard allowed, MoveSink auto& sink) const {
    for (const Square from : free& board_.pieces(kType)) {
      sink.add(from, spread(from, slider_reach<kType>(board_, from)) & allowed);
    }
  }

  [[gnu::always_inline]] void pinned_moves(const CheckPinMasks& masks, MoveSink auto& sink) const {
    Bitboard pinned = masks.pinned();
    // Out of check, these pins are real, and a piece that changes both file and rank cannot keep to its pin.
    if (!masks.in_check()) {
      pinned &= board_.pieces(PieceType::chariot) | board_.pieces(PieceType::cannon) | board_.pieces(PieceType::pawn);
    }
    for (const Square from : pinned) {
      sink.add(from, reach(board_, from) & wanted() & CheckPinMasks::mask_for(board_, kUs, from));
    }
  }

  const Board& board_;
};

// For the side to move.
template <MoveKind kKind>
[[gnu::always_inline]] inline void generate(const Board& board, MoveSink auto& sink) {
  if (board.side_to_move() == Side::red) {
    Generator<Side::red, kKind>(board).all_moves(sink);
  } else {
    Generator<Side::black, kKind>(board).all_moves(sink);
  }
}

template <Side kUs>
int count_moves(const Board& board) {
  CountingSink sink;
  Generator<kUs>(board).all_moves(sink);
  return sink.count;
}

}  // namespace chuhe
