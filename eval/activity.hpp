#pragma once

// The fast-changing part of a position: what the horses, chariots and cannons are doing.

#include <algorithm>
#include <bit>

#include "core/attacks.hpp"
#include "eval/pawn_king.hpp"

namespace chuhe {

template <Tally T>
class ActivitySurvey {
  using enum PieceType;

 public:
  // `cheap_attacks` is what survey_pawn_king() returned.
  ActivitySurvey(const Board& board, const PerSide<Bitboard>& cheap_attacks, T& tally)
      : board_(board), cheap_attacks_(cheap_attacks), tally_(tally) {}

  [[gnu::always_inline]] void run() {
    const Reach red = major_pieces<Side::red>();
    const Reach black = major_pieces<Side::black>();
    interplay<Side::red>(red, black.all);
    interplay<Side::black>(black, red.all);
    note(tally_, board_.side_to_move(), Feature::tempo, 0);
  }

 private:
  struct Reach {
    Bitboard horses;
    Bitboard chariots;
    Bitboard cannons;
    Bitboard cannon_moves;
    Bitboard all;
  };

  template <Side kUs>
  [[gnu::always_inline]] Reach major_pieces() {
    const Bitboard occupied = board_.occupied();
    const Bitboard barred = board_.pieces(kUs) | cheap_attacks_[opponent(kUs)];
    Reach reach;
    for (const Square from : board_.pieces(kUs, horse)) {
      const Bitboard attacks = horse_attacks(from, occupied);
      reach.horses |= attacks;
      tally_.add(kUs, kPlacementWeight[Piece(kUs, horse)][from], 1);
      note(tally_, kUs, Feature::horse_moves, attacks.without(barred).count());
    }
    for (const Square from : board_.pieces(kUs, chariot)) {
      const Cross lines = slider_reach<chariot>(board_, from);
      reach.chariots |= spread(from, lines);
      tally_.add(kUs, kPlacementWeight[Piece(kUs, chariot)][from], 1);
      note(tally_, kUs, Feature::chariot_rank_moves, std::popcount(lines.rank & ~board_.line<Axis::rank>(kUs, from)));
      note(tally_, kUs, Feature::chariot_file_moves, std::popcount(lines.file & ~board_.line<Axis::file>(kUs, from)));
    }
    for (const Square from : board_.pieces(kUs, cannon)) {
      const SliderRays rays = slider_rays(board_, from);
      const Bitboard moves = rays.slide.without(occupied);
      reach.cannons |= rays.jump;
      reach.cannon_moves |= moves;
      tally_.add(kUs, kPlacementWeight[Piece(kUs, cannon)][from], 1);
      note(tally_, kUs, Feature::cannon_moves, moves.count());
    }
    reach.all =
        cheap_attacks_[kUs] | reach.horses | reach.chariots | reach.cannons | king_attacks(kUs, board_.king(kUs));
    note_link(tally_, board_, Piece(kUs, horse), reach.horses);
    note_link(tally_, board_, Piece(kUs, chariot), reach.chariots);
    note_link(tally_, board_, Piece(kUs, cannon), reach.cannons);
    return reach;
  }

  template <Side kUs>
  [[gnu::always_inline]] void interplay(const Reach& ours, Bitboard guarded) {
    const int turn = board_.side_to_move() == kUs ? 0 : 1;
    siege<kUs>(ours);
    safe_checks<kUs>(ours, guarded, turn);
    aims_at_king<kUs>();
    threats<kUs>(ours, guarded, turn);
  }

  template <Side kUs>
  [[gnu::always_inline]] void siege(const Reach& ours) {
    constexpr Side kThem = opponent(kUs);
    constexpr Bitboard kPalace = palace(kThem);
    constexpr Bitboard kLeft = squares_where([](Square at) { return at.seen_by(kThem).rank() <= 3 && at.file() <= 4; });
    constexpr Bitboard kRight =
        squares_where([](Square at) { return at.seen_by(kThem).rank() <= 3 && at.file() >= 4; });
    note(tally_, kUs, Feature::palace_attacks, attacker_slot(horse), (ours.horses & kPalace).count());
    note(tally_, kUs, Feature::palace_attacks, attacker_slot(chariot), (ours.chariots & kPalace).count());
    note(tally_, kUs, Feature::palace_attacks, attacker_slot(cannon), (ours.cannons & kPalace).count());
    note(tally_, kThem, Feature::king_steps,
         king_attacks(kThem, board_.king(kThem)).without(board_.pieces(kThem) | ours.all).count());

    const Bitboard across = board_.pieces(kUs) & home_half(kThem);
    const int force = across.count() + (across & (board_.pieces(horse) | board_.pieces(chariot))).count();
    note(tally_, kUs, Feature::invasion, 9 * board_.count(kThem, advisor) + std::min(force, 8));
    note(tally_, kUs, Feature::flank_invasion,
         std::min(std::max((across & kLeft).count(), (across & kRight).count()), 4));
  }

  // Only checks from the enemy's half are counted, which lets the compiler drop half of the work.
  template <Side kUs>
  [[gnu::always_inline]] void safe_checks(const Reach& ours, Bitboard guarded, int turn) {
    const Square general = board_.king(opponent(kUs));
    const Bitboard safe = home_half(opponent(kUs)).without(board_.pieces(kUs) | guarded);
    const SliderRays rays = slider_rays(board_, general);
    const auto note_any = [&](PieceType type, Bitboard checks) {
      note(tally_, kUs, Feature::safe_checks, 3 * turn + attacker_slot(type), checks & safe ? 1 : 0);
    };
    note_any(horse, ours.horses & horse_origins(general, board_.occupied()));
    note_any(chariot, ours.chariots & rays.slide);
    note_any(cannon, ours.cannon_moves & rays.jump);
  }

  template <Side kUs>
  [[gnu::always_inline]] void aims_at_king() {
    constexpr Side kThem = opponent(kUs);
    const Square general = board_.king(kThem);
    Bitboard pinned;
    for_each_attack_line(board_, kUs, general, [&](const AttackLine& attack) {
      const int excess = attack.excess(board_.occupied());
      if (excess == 1) pinned |= attack.path;
      if (attack.screens == 0 || excess > 1 || excess == 0) return;
      const int helpers =
          std::min(board_.count(kUs, chariot) + (board_.count(kUs, horse) + board_.count(kUs, cannon)) / 2, 3);
      note(tally_, kUs, excess < 0 ? Feature::hollow_cannon : Feature::doubly_screened_cannon,
           (attack.from.file() == general.file() ? 4 : 0) + helpers);
      if ((attack.path & board_.pieces(kThem, horse)).contains("e1"_sq.seen_by(kThem))) {
        note(tally_, kUs, Feature::smothered_horse, 0);
      }
    });
    for (const Square square : pinned& board_.pieces(kThem)) {
      note(tally_, kThem, Feature::pinned, piece_slot(board_.at(square).type()));
    }
  }

  template <Side kUs>
  [[gnu::always_inline]] void threats(const Reach& ours, Bitboard guarded, int turn) {
    const Bitboard victims = board_.pieces(opponent(kUs)).without(board_.pieces(king));
    const Bitboard outranked = (cheap_attacks_[kUs] & (board_.pieces(horse) | board_.pieces(cannon))) |
                               ((cheap_attacks_[kUs] | ours.horses | ours.cannons) & board_.pieces(chariot));
    for (const Square square : victims& outranked) {
      note(tally_, kUs, Feature::attacked, 3 * turn + attacker_slot(board_.at(square).type()));
    }
    for (const Square square : (victims & ours.all).without(guarded)) {
      note(tally_, kUs, Feature::hanging, 6 * turn + piece_slot(board_.at(square).type()));
    }
  }

  const Board& board_;
  const PerSide<Bitboard>& cheap_attacks_;
  T& tally_;
};

// Every feature of a board.
void survey(const Board& board, Tally auto& tally) {
  const PerSide<Bitboard> cheap_attacks = survey_pawn_king(board, tally);
  ActivitySurvey(board, cheap_attacks, tally).run();
}

}  // namespace chuhe
