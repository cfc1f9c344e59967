#include "eval/network/activity_inputs.hpp"

#include <algorithm>
#include <bit>

#include "core/attacks.hpp"
#include "eval/network/formation_inputs.hpp"
#include "eval/network/piece_lanes.hpp"

namespace chuhe {
namespace {

using piece_lanes::any;
using piece_lanes::at_most;
using piece_lanes::by_side;
using piece_lanes::count;
using piece_lanes::in_lane;
using piece_lanes::Numbers;
using piece_lanes::Points;
using piece_lanes::two_sets;
using piece_lanes::TwoSets;
using piece_lanes::Words;
using enum PieceType;

struct Row {
  Words words;
};

// [place][inner points taken] gives LineReach's two patterns as sets of points: on file a, or on every rank.
template <Axis kAxis, int kLength>
constexpr auto kLineSets = [] {
  const auto points = [](unsigned pattern) {
    if (kAxis == Axis::file) return spread<kAxis>("a0"_sq, pattern);
    return Bitboard(pattern * kFileStride << Bitboard::kPadding, pattern * kFileStride);
  };
  std::array<std::array<Row, 1U << (kLength - 2)>, kLength> table{};
  for (int place = 0; place < kLength; ++place) {
    for (std::size_t inner = 0; inner < table[place].size(); ++inner) {
      const LineReach reach = kLineReach<kLength>[place][inner];
      table[place][inner] = {two_sets(points(reach.slide), points(reach.jump))};
    }
  }
  return table;
}();

// [point][blocked legs] gives a horse's leaps, and those of them that go towards Black.
constexpr auto kLeapSets = for_every_square([](Square from) {
  std::array<Row, 16> by_legs{};
  for (unsigned legs = 0; legs < by_legs.size(); ++legs) {
    const Bitboard leaps = horse_attacks(from, legs);
    by_legs[legs] = {two_sets(leaps, leaps.without(kSquaresBefore[from]))};
  }
  return by_legs;
});

constexpr auto kPointSets = for_every_square([](Square at) { return Row{two_sets(Bitboard::of(at), {})}; });
constexpr auto kRankSets =
    for_every_square([](Square at) { return Row{two_sets(kRanks[at.rank()], kRanks[at.rank()])}; });

Words rays_from(const Board& board, Square from) {
  const auto& on_file = kLineSets<Axis::file, kRankCount>[from.rank()];
  const auto& on_ranks = kLineSets<Axis::rank, kFileCount>[from.file()];
  return on_file[board.line<Axis::file>(from) / 2 % on_file.size()].words << from.file() |
         (on_ranks[board.line<Axis::rank>(from) / 2 % on_ranks.size()].words & kRankSets[from].words);
}

// The last point of the board if there is none. It has no branch, since captures would make one hard to predict.
Square first_or_corner(Bitboard points) {
  const int in_red_half = std::countr_zero(points.half(Side::red));
  const int in_black_half = std::countr_zero((points | Bitboard::of("i9"_sq)).half(Side::black));
  return Square::from_index(in_red_half + (in_black_half & -(in_red_half >> 6)) - Bitboard::kPadding);
}

// All the chariots, horses or cannons. The sets of one that is gone are empty.
struct Pieces {
  Pieces(const Board& board, PieceType type) {
    Bitboard reds = board.pieces(Side::red, type);
    Bitboard blacks = board.pieces(Side::black, type);
    const std::array squares{first_or_corner(reds), first_or_corner(++reds), first_or_corner(blacks),
                             first_or_corner(++blacks)};
    const auto gather = [&squares](const auto& sets_of) {
      return TwoSets(sets_of(squares[0]), sets_of(squares[1]), sets_of(squares[2]), sets_of(squares[3]));
    };
    const TwoSets sets = gather([&](Square from) {
      return type == horse ? kLeapSets[from][blocked_legs(from, board.occupied())].words : rays_from(board, from);
    });
    // Each lane picks out the count of its side's pieces, which is above 0 or above 1.
    const Words counts = (by_side(0, 0) + board.material_key()) >> 2 * static_cast<unsigned>(type);
    const auto present = reinterpret_cast<Words>((counts & Words{3, 2, 3U << 16U, 2U << 16U}) != 0);
    is_present = reinterpret_cast<Numbers>(present);
    point = gather([](Square at) { return kPointSets[at].words; }).first;
    direct = sets.first & Points{present, present};
    beyond = sets.second & Points{present, present};
  }

  Numbers is_present;
  Points point;
  Points direct;  // the points that it sees
  Points beyond;  // those behind the first piece in its way; or a horse's leaps towards Black
};

// The points that a side attacks, or defends.
struct AttackMap {
  void add(const Points& points) {
    twice = twice | (once & points);
    once = once | points;
  }
  void add_both(const Points& points) {
    twice = twice | (points & points.partners());
    add(points.of_either_piece());
  }

  Points once{};
  Points twice{};
};

constexpr Words kRedLanes = by_side(~0ULL, 0);

constexpr Points reachable_by(PieceType type) {
  return Points::of(kReachable[Piece(Side::red, type)], kReachable[Piece(Side::black, type)]);
}
constexpr Words kTheirPalace = Points::of(palace(Side::black), palace(Side::red)).away;

Points pawn_attacks(const Points& pawns) {
  const auto by_colour = [](Words red, Words black) { return (red & kRedLanes) | (black & ~kRedLanes); };
  constexpr int kAcross = 64 - kFileCount;
  constexpr Words kFirstFile = Points::of(kFiles.front(), kFiles.front()).away;
  constexpr Words kLastFile = Points::of(kFiles.back(), kFiles.back()).away;
  // A step off the far end reaches no point that anything asks about.
  return {
      by_colour(pawns.home << kFileCount, pawns.home >> kFileCount),
      by_colour(pawns.away << kFileCount | pawns.home >> kAcross, pawns.away >> kFileCount | pawns.home << kAcross) |
          (pawns.away & ~kFirstFile) >> 1U | (pawns.away & ~kLastFile) << 1U};
}

Points guard_attacks(Words advisors, Words elephants, Words empty) {
  const auto step = [&](int points) { return advisors << points | advisors >> points; };
  const auto leap = [&](int points) {
    return (elephants << points & empty) << points | (elephants >> points & empty) >> points;
  };
  constexpr Words kAdvisorPoints = reachable_by(advisor).home;
  constexpr Words kElephantPoints = reachable_by(elephant).home;
  return {((step(kFileCount - 1) | step(kFileCount + 1)) & kAdvisorPoints) |
              ((leap(kFileCount - 1) | leap(kFileCount + 1)) & kElephantPoints),
          Words{}};
}

// "Our" side is the one whose lane it is.
class ActivityLister {
 public:
  ActivityLister(const Board& board, PerSide<ActivityInputs>& inputs) : board_(board), inputs_(inputs) {
    const Words own = our_pieces_.home;
    ours_.add(guard_attacks(own & all(advisor).home, own & all(elephant).home, ~occupied_.home));
    ours_.add(pawn_attacks(our_pieces_ & all(pawn)));
    their_cheap_attacks_ = ours_.once.opponents();
    ours_.add_both(horses_.direct);
    ours_.add_both(cannons_.beyond);
    their_minor_attacks_ = ours_.once.opponents();
    ours_.add_both(chariots_.direct);
    ours_.add(general_steps_);
    theirs_ = {ours_.once.opponents(), ours_.twice.opponents()};
  }

  void run() {
    // A piece that moves no longer defends the point that it goes to, unless it is a cannon.
    const Points barred = our_pieces_ | theirs_.once.without(ours_.twice);
    const Points chariot_moves = chariots_.direct.without(barred | their_minor_attacks_);
    const Points horse_moves = horses_.direct.without(barred | their_cheap_attacks_);
    const Points exposed = occupied_ | theirs_.once.without(ours_.once);
    const Points cannon_moves = cannons_.direct.without(exposed | their_cheap_attacks_);
    add_chariots(chariot_moves);
    add_horses(horse_moves);
    add_cannons(cannon_moves);

    add_siege(chariot_moves, horse_moves, cannon_moves);
    add_raids();
  }

 private:
  Points all(PieceType type) const { return Points::of(board_.pieces(type)); }

  void add_for_side(Numbers inputs) {
    inputs_[Side::red].add(in_lane(inputs, 0));
    inputs_[Side::black].add(in_lane(inputs, 2));
  }
  void add_for_each(const Pieces& pieces, Numbers inputs) {
    inputs = pieces.is_present ? inputs : kNoPieceInput;
    for (int lane = 0; lane < 4; ++lane) inputs_[kSides[lane / 2]].add(in_lane(inputs, lane));
  }

  Numbers danger_to(const Pieces& pieces, const Points& cheaper_attacks) const {
    const Numbers by_any = 2 * any(pieces.point & theirs_.once) + any(pieces.point.without(ours_.once));
    return at_most(by_any + 4 * any(pieces.point & cheaper_attacks), 4);
  }

  void add_chariots(const Points& moves) {
    const Points minors = their_pieces_ & (all(horse) | all(cannon));
    const Points worth_shielding = (minors | (their_pieces_ & all(chariot))).without(theirs_.once);
    add_for_each(chariots_,
                 kChariotInputs(at_most((count(moves) + 1) >> 1, 7), danger_to(chariots_, their_minor_attacks_),
                                at_most((count(chariots_.direct.away & kTheirPalace) + 1) >> 1, 2),
                                at_most((count(moves.away) + 3) >> 2, 2),
                                any(chariots_.direct & minors) & any(chariots_.beyond & worth_shielding)));
  }

  void add_horses(const Points& moves) {
    const Points forward{horses_.beyond.home ^ ~kRedLanes, horses_.beyond.away ^ ~kRedLanes};
    const Numbers advance = any(moves.away) + any(horses_.point.away) + any(horses_.direct.away & kTheirPalace);
    add_for_each(horses_, kHorseInputs(at_most(count(moves), 6), danger_to(horses_, their_cheap_attacks_),
                                       at_most(count(moves & forward), 2), advance));
  }

  void add_cannons(const Points& moves) {
    add_for_each(cannons_, kCannonInputs(at_most((count(moves) + 1) >> 1, 6), danger_to(cannons_, their_cheap_attacks_),
                                         at_most(count(cannons_.beyond.away & kTheirPalace), 2),
                                         at_most(count(cannons_.beyond & their_pieces_), 2), any(cannons_.point.away)));
  }

  void add_siege(const Points& chariot_moves, const Points& horse_moves, const Points& cannon_moves) {
    const Square red_general = board_.king(Side::red);
    const Square black_general = board_.king(Side::black);
    const Words from_red = rays_from(board_, red_general);
    const Words from_black = rays_from(board_, black_general);
    const auto [chariot_checks, cannon_checks] = TwoSets(from_black, from_black, from_red, from_red);
    const Words horse_checks =
        Points::of(horse_origins(black_general, board_.occupied()), horse_origins(red_general, board_.occupied())).away;
    const Words escapes = general_steps_.opponents().away & ~(their_pieces_.away | ours_.once.away);
    add_for_side(kSiegeInputs(at_most(count(escapes), 3), at_most((count(ours_.once.away & kTheirPalace) + 1) >> 1, 4),
                              any(chariot_moves.of_either_piece() & chariot_checks),
                              any(horse_moves.of_either_piece().away & horse_checks),
                              any(cannon_moves.of_either_piece() & cannon_checks)));
  }

  void add_raids() {
    const Points attacked = their_pieces_ & ours_.once;
    const Points hanging = attacked.without(theirs_.once) | (attacked & ours_.twice).without(theirs_.twice);
    const auto peril = [&](PieceType guard) {
      return any(attacked.away & all(guard).away) + any(hanging.away & all(guard).away);
    };
    const auto is_linked = [&](PieceType guard) { return any(their_cheap_attacks_.away & all(guard).away); };
    const Points pawns = hanging & all(pawn);
    add_for_side(kRaidInputs(at_most(count(pawns.away), 2), peril(advisor), peril(elephant), any(pawns.home),
                             is_linked(advisor), is_linked(elephant)));
  }

  const Board& board_;
  PerSide<ActivityInputs>& inputs_;
  const Pieces chariots_{board_, chariot};
  const Pieces horses_{board_, horse};
  const Pieces cannons_{board_, cannon};
  const Points our_pieces_ = Points::of(board_.pieces(Side::red), board_.pieces(Side::black));
  const Points their_pieces_ = our_pieces_.opponents();
  const Points occupied_ = our_pieces_ | their_pieces_;
  const Points general_steps_{by_side(kKingSteps[board_.king(Side::red)], kKingSteps[board_.king(Side::black)]),
                              Words{}};
  AttackMap ours_;
  AttackMap theirs_;
  Points their_cheap_attacks_;  // by pawns, advisors and elephants
  Points their_minor_attacks_;  // by those, and horses and cannons
};

}  // namespace

[[gnu::flatten]] PerSide<ActivityInputs> activity_inputs(const Board& board) {
  PerSide<ActivityInputs> inputs;
  ActivityLister(board, inputs).run();
  add_formation_inputs<Side::red>(board, inputs[Side::red]);
  add_formation_inputs<Side::black>(board, inputs[Side::black]);
  return inputs;
}

}  // namespace chuhe
