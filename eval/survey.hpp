#pragma once

// Counts the features of features.hpp on a board, and hands each count to a tally.

#include <algorithm>
#include <bit>

#include "core/attacks.hpp"
#include "eval/features.hpp"

namespace chuhe {

template <class T>
concept Tally = requires(T tally, Side side, int weight_index, int count) {
  tally.add(side, weight_index, count);
};

// [piece][point] gives the index of its placement weight. Left and right share one.
inline constexpr auto kPlacementWeight = [] {
  PerPiece<PerSquare<std::uint16_t>> table{};
  auto next = static_cast<std::uint16_t>(kFirstWeight[Feature::king_point]);
  for (const PieceType type : kPieceTypes) {
    for (const Square square : kSquares) {
      const Square at = type == PieceType::pawn ? square.flipped() : square;
      if (at.file() > kFileCount / 2 || !can_stand_on(Piece(Side::red, type), at)) continue;
      for (const Side side : kSides) {
        table[Piece(side, type)][at.seen_by(side)] = table[Piece(side, type)][at.seen_by(side).mirrored()] = next;
      }
      ++next;
    }
  }
  return table;
}();
static_assert(kPlacementWeight[Piece(Side::red, PieceType::pawn)]["e3"_sq] + 1 == kFirstWeight[Feature::horse_moves]);

template <Tally T>
class Survey {
  using enum PieceType;

 public:
  Survey(const Board& board, T& tally) : board_(board), occupied_(board.occupied()), tally_(tally) {}

  [[gnu::always_inline]] void run() {
    guards_and_pawns<Side::red>();
    guards_and_pawns<Side::black>();
    officers<Side::red>();
    officers<Side::black>();
    interplay<Side::red>();
    interplay<Side::black>();
    note(board_.side_to_move(), Feature::tempo, 0);
  }

 private:
  // The order of the weights that are given for each kind of officer: the pieces worth more than a pawn or a guard.
  static constexpr int officer_slot(PieceType type) { return static_cast<int>(type) - static_cast<int>(horse); }
  static constexpr int piece_slot(PieceType type) { return static_cast<int>(type) - static_cast<int>(advisor); }

  // What the first pass learns about one side.
  struct Army {
    PerPieceType<int> count{};
    Bitboard cheap_attacks;  // by pawns, advisors and elephants
    Bitboard pawn_attacks;
    Bitboard horse_attacks;
    Bitboard chariot_attacks;
    Bitboard cannon_attacks;
    Bitboard cannon_moves;
    Bitboard attacks;
  };

  void note(Side side, Feature feature, int slot, int count = 1) {
    assert(slot >= 0 && slot < kFeatures[static_cast<std::size_t>(feature)].size);
    tally_.add(side, kFirstWeight[feature] + slot, count);
  }

  // Notes the material and placement of each piece of a type, and calls `visit` with its point.
  template <Side kUs, PieceType kType, class Visit>
  [[gnu::always_inline]] void for_each(Visit visit) {
    constexpr Bitboard kRange = kReachable[Piece(kUs, kType)];  // lets the compiler drop a whole word for the guards
    const Bitboard pieces = board_.pieces(kUs, kType) & kRange;
    army_[kUs].count[kType] = pieces.count();
    note(kUs, Feature::material, piece_slot(kType), pieces.count());
    for (const Square from : pieces) {
      tally_.add(kUs, kPlacementWeight[Piece(kUs, kType)][from], 1);
      visit(from);
    }
  }

  template <Side kUs>
  void note_link(PieceType type, Bitboard attacks) {
    note(kUs, Feature::linked, piece_slot(type), attacks & board_.pieces(kUs, type) ? 1 : 0);
  }

  template <Side kUs>
  [[gnu::always_inline]] void guards_and_pawns() {
    Bitboard by_advisors;
    Bitboard by_elephants;
    tally_.add(kUs, kPlacementWeight[Piece(kUs, king)][board_.king(kUs)], 1);
    for_each<kUs, advisor>([&](Square from) { by_advisors |= advisor_attacks(kUs, from); });
    for_each<kUs, elephant>([&](Square from) { by_elephants |= elephant_attacks(kUs, from, occupied_); });
    for_each<kUs, pawn>([](Square /*from*/) {});
    Army& us = army_[kUs];
    us.pawn_attacks = pawn_attacks<kUs>(board_.pieces(kUs, pawn));
    us.cheap_attacks = by_advisors | by_elephants | us.pawn_attacks;
    note_link<kUs>(advisor, by_advisors);
    note_link<kUs>(elephant, by_elephants);
    note_link<kUs>(pawn, us.pawn_attacks);
  }

  template <Side kUs>
  [[gnu::always_inline]] void officers() {
    Army& us = army_[kUs];
    const Bitboard barred = board_.pieces(kUs) | army_[opponent(kUs)].cheap_attacks;
    for_each<kUs, horse>([&](Square from) {
      const Bitboard attacks = horse_attacks(from, occupied_);
      us.horse_attacks |= attacks;
      note(kUs, Feature::horse_moves, attacks.without(barred).count());
    });
    for_each<kUs, chariot>([&](Square from) {
      const Cross lines = slider_reach<chariot>(board_, from);
      us.chariot_attacks |= spread(from, lines);
      note(kUs, Feature::chariot_rank_moves, std::popcount(lines.rank & ~board_.line<Axis::rank>(kUs, from)));
      note(kUs, Feature::chariot_file_moves, std::popcount(lines.file & ~board_.line<Axis::file>(kUs, from)));
    });
    for_each<kUs, cannon>([&](Square from) {
      const SliderRays rays = slider_rays(board_, from);
      const Bitboard moves = rays.slide.without(occupied_);
      us.cannon_attacks |= rays.jump;
      us.cannon_moves |= moves;
      note(kUs, Feature::cannon_moves, moves.count());
    });
    us.attacks = us.cheap_attacks | us.horse_attacks | us.chariot_attacks | us.cannon_attacks |
                 king_attacks(kUs, board_.king(kUs));
    note_link<kUs>(horse, us.horse_attacks);
    note_link<kUs>(chariot, us.chariot_attacks);
    note_link<kUs>(cannon, us.cannon_attacks);
  }

  template <Side kUs>
  [[gnu::always_inline]] void interplay() {
    const int turn = board_.side_to_move() == kUs ? 0 : 1;
    partners<kUs>();
    shelter<kUs>();
    siege<kUs>();
    safe_checks<kUs>(turn);
    aims_at_king<kUs>();
    threats<kUs>(turn);
  }

  template <Side kUs>
  [[gnu::always_inline]] void partners() {
    const auto& count = army_[kUs].count;
    note(kUs, Feature::partners, 0, count[horse] / 2);
    note(kUs, Feature::partners, 1, count[chariot] / 2);
    note(kUs, Feature::partners, 2, count[cannon] / 2);
    note(kUs, Feature::partners, 3, count[horse] * count[chariot] != 0 ? 1 : 0);
    note(kUs, Feature::partners, 4, count[chariot] * count[cannon] != 0 ? 1 : 0);
    note(kUs, Feature::partners, 5, count[cannon] * count[horse] != 0 ? 1 : 0);
    note(kUs, Feature::cannon_with_guards, 0, count[cannon] * count[advisor]);
    note(kUs, Feature::cannon_with_guards, 1, count[cannon] * count[elephant]);
  }

  // "Short of an advisor, fear the chariots; short of an elephant, fear the cannons."
  template <Side kUs>
  [[gnu::always_inline]] void shelter() {
    const Army& us = army_[kUs];
    const Army& them = army_[opponent(kUs)];
    const auto note_missing = [&](Feature feature, int guards) {
      if (guards == 2) return;
      for (const PieceType type : {horse, chariot, cannon, pawn}) {
        note(kUs, feature, 4 * (1 - guards) + officer_slot(type), them.count[type]);
      }
    };
    note_missing(Feature::advisors_against, us.count[advisor]);
    note_missing(Feature::elephants_against, us.count[elephant]);
    const Square general = board_.king(kUs);
    note(kUs, Feature::king_steps, king_attacks(kUs, general).without(board_.pieces(kUs) | them.attacks).count());
    if (general == "e0"_sq.seen_by(kUs)) return;
    for (const PieceType type : {horse, chariot, cannon}) {
      note(kUs, Feature::exposed_king, officer_slot(type), them.count[type]);
    }
  }

  template <Side kUs>
  [[gnu::always_inline]] void siege() {
    constexpr Side kThem = opponent(kUs);
    constexpr Bitboard kPalace = palace(kThem);
    constexpr Bitboard kLeft = squares_where([](Square at) { return at.seen_by(kThem).rank() <= 3 && at.file() <= 4; });
    constexpr Bitboard kRight = squares_where([](Square at) { return at.seen_by(kThem).rank() <= 3 && at.file() >= 4; });
    const Army& us = army_[kUs];
    note(kUs, Feature::palace_attacks, officer_slot(horse), (us.horse_attacks & kPalace).count());
    note(kUs, Feature::palace_attacks, officer_slot(chariot), (us.chariot_attacks & kPalace).count());
    note(kUs, Feature::palace_attacks, officer_slot(cannon), (us.cannon_attacks & kPalace).count());
    note(kUs, Feature::palace_attacks, officer_slot(pawn), (us.pawn_attacks & kPalace).count());

    const Bitboard across = board_.pieces(kUs) & home_half(kThem);
    const int force = across.count() + (across & (board_.pieces(horse) | board_.pieces(chariot))).count();
    note(kUs, Feature::invasion, 9 * army_[kThem].count[advisor] + std::min(force, 8));
    note(kUs, Feature::flank_invasion, std::min(std::max((across & kLeft).count(), (across & kRight).count()), 4));
  }

  template <Side kUs>
  [[gnu::always_inline]] void safe_checks(int turn) {
    const Army& us = army_[kUs];
    const Square general = board_.king(opponent(kUs));
    const Bitboard barred = board_.pieces(kUs) | army_[opponent(kUs)].attacks;
    const SliderRays rays = slider_rays(board_, general);
    const auto note_any = [&](PieceType type, Bitboard checks) {
      note(kUs, Feature::safe_checks, 3 * turn + officer_slot(type), checks.without(barred) ? 1 : 0);
    };
    note_any(horse, us.horse_attacks & horse_origins(general, occupied_));
    note_any(chariot, us.chariot_attacks & rays.slide);
    // A cannon that is already on the line would leave its own place as the screen.
    note_any(cannon, board_.pieces(kUs, cannon) & rays.slide ? Bitboard{} : us.cannon_moves & rays.jump);
  }

  template <Side kUs>
  [[gnu::always_inline]] void aims_at_king() {
    constexpr Side kThem = opponent(kUs);
    const Square general = board_.king(kThem);
    Bitboard pinned;
    for_each_aim(board_, kUs, general, [&](const Aim& aim) {
      const int excess = aim.excess(occupied_);
      if (excess == 1) pinned |= aim.path;
      if (aim.screens == 0 || excess > 1 || excess == 0) return;
      const auto& count = army_[kUs].count;
      const int helpers = std::min(count[chariot] + (count[horse] + count[cannon]) / 2, 3);
      const int slot = (aim.from.file() == general.file() ? 4 : 0) + helpers;
      note(kUs, excess < 0 ? Feature::hollow_cannon : Feature::doubly_screened_cannon, slot);
      if ((aim.path & board_.pieces(kThem, horse)).contains("e1"_sq.seen_by(kThem))) note(kUs, Feature::smothered_horse, 0);
    });
    for (const Square square : pinned & board_.pieces(kThem)) note(kThem, Feature::pinned, piece_slot(board_.at(square).type()));
  }

  template <Side kUs>
  [[gnu::always_inline]] void threats(int turn) {
    constexpr Side kThem = opponent(kUs);
    const Army& us = army_[kUs];
    const Bitboard victims = board_.pieces(kThem).without(board_.pieces(king));
    const Bitboard outranked = (us.cheap_attacks & (board_.pieces(horse) | board_.pieces(cannon))) |
                               ((us.cheap_attacks | us.horse_attacks | us.cannon_attacks) & board_.pieces(chariot));
    for (const Square square : victims & outranked) {
      note(kUs, Feature::attacked, 3 * turn + officer_slot(board_.at(square).type()));
    }
    for (const Square square : (victims & us.attacks).without(army_[kThem].attacks)) {
      note(kUs, Feature::hanging, 6 * turn + piece_slot(board_.at(square).type()));
    }
  }

  const Board& board_;
  const Bitboard occupied_;
  T& tally_;
  PerSide<Army> army_{};
};

}  // namespace chuhe
