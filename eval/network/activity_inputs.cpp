#include "eval/network/activity_inputs.hpp"

#include <algorithm>
#include <bit>

#include "core/attacks.hpp"

namespace chuhe {
namespace {

// A block of inputs, with one for each combination of some small numbers.
template <int... kSizes>
struct InputBlock {
  int first;

  constexpr int end() const { return first + (kSizes * ...); }
  constexpr int operator()(std::integral auto... digits) const {
    int index = 0;
    ((index = index * kSizes + static_cast<int>(digits)), ...);
    return first + index;
  }
};

// One side's inputs. The other side's follow them.
constexpr InputBlock<3, 3, 3, 4, 3, 3> kArmy{0};          // chariots, horses, cannons, pawns; enemy advisors, elephants
constexpr InputBlock<9, 10, 2> kChariot{kArmy.end()};     // moves along the rank, along the file; across the river
constexpr InputBlock<9, 10> kHorse{kChariot.end()};       // safe moves; rank
constexpr InputBlock<9, 3, 2> kCannon{kHorse.end()};      // half its moves; enemy pieces hit; across the river
constexpr InputBlock<7, 4, 2> kAttack{kCannon.end()};     // victim; cheapest attacker; defended
constexpr InputBlock<3, 3, 3> kLoose{kAttack.end()};      // undefended chariots, horses, cannons
constexpr InputBlock<7, 2, 4> kAttackLine{kLoose.end()};  // piece lined up on the general; on its file; pieces between
constexpr InputBlock<7, 2> kPin{kAttackLine.end()};       // piece in the way; is the enemy's
constexpr InputBlock<5, 5> kSiege{kPin.end()};            // the enemy general's safe steps; half its palace attacked
constexpr InputBlock<2, 2, 2, 2> kSafeChecks{kSiege.end()};  // by chariot, horse, cannon; enemy elephants are linked
constexpr InputBlock<4, 4, 4> kInvasion{kSafeChecks.end()};  // invaders on the fuller wing, the other; defenders
static_assert(2 * kInvasion.end() == kActivityInputCount);

// The points that one side's pieces bear on.
struct AttackMap {
  Bitboard cheap;  // by pawns, advisors and elephants
  Bitboard horses;
  Bitboard cannons;
  Bitboard chariots;
  Bitboard all;
  Bitboard cannon_moves;
};

class ActivityLister {
 public:
  ActivityLister(const Board& board, ActivityInputs& inputs) : board_(board), inputs_(inputs) {}

  void run() {
    AttackMap red{cheap_attacks<Side::red>(board_)};
    AttackMap black{cheap_attacks<Side::black>(board_)};
    mobility<Side::red>(red, black.cheap);
    mobility<Side::black>(black, red.cheap);
    interplay<Side::red>(red, black);
    interplay<Side::black>(black, red);
  }

 private:
  void add(Side side, int input) { inputs_.push_back(input + (side == board_.side_to_move() ? 0 : kInvasion.end())); }
  int type_at(Square square) const { return static_cast<int>(board_.at(square).type()); }

  // Completes the map as it goes.
  template <Side kUs>
  void mobility(AttackMap& map, Bitboard unsafe) {
    const Bitboard occupied = board_.occupied();
    for (const Square from : board_.pieces(kUs, PieceType::horse)) {
      const Bitboard attacks = horse_attacks(from, occupied);
      map.horses |= attacks;
      add(kUs, kHorse(attacks.without(board_.pieces(kUs) | unsafe).count(), from.seen_by(kUs).rank()));
    }
    for (const Square from : board_.pieces(kUs, PieceType::chariot)) {
      const Cross lines = slider_reach<PieceType::chariot>(board_, from);
      map.chariots |= spread(from, lines);
      add(kUs, kChariot(std::popcount(lines.rank & ~board_.line<Axis::rank>(kUs, from)),
                        std::popcount(lines.file & ~board_.line<Axis::file>(kUs, from)), from.half() != kUs));
    }
    for (const Square from : board_.pieces(kUs, PieceType::cannon)) {
      const SliderRays rays = slider_rays(board_, from);
      const Bitboard moves = rays.slide.without(occupied);
      map.cannons |= rays.jump;
      map.cannon_moves |= moves;
      add(kUs, kCannon(moves.count() / 2, std::min((rays.jump & board_.pieces(opponent(kUs))).count(), 2),
                       from.half() != kUs));
    }
    map.all = map.cheap | map.horses | map.chariots | map.cannons | king_attacks(kUs, board_.king(kUs));
  }

  template <Side kUs>
  void interplay(const AttackMap& ours, const AttackMap& theirs) {
    constexpr Side kThem = opponent(kUs);
    add(kUs, kArmy(board_.count(kUs, PieceType::chariot), board_.count(kUs, PieceType::horse),
                   board_.count(kUs, PieceType::cannon), std::min(board_.count(kUs, PieceType::pawn), 3),
                   board_.count(kThem, PieceType::advisor), board_.count(kThem, PieceType::elephant)));
    attacks<kUs>(ours, theirs);
    aims_at_king<kUs>();
    siege<kUs>(ours, theirs);
    invasion<kUs>();
  }

  template <Side kUs>
  void attacks(const AttackMap& ours, const AttackMap& theirs) {
    // An attack on a defended pawn or guard is too common to be worth its time.
    const Bitboard major_pieces =
        board_.pieces(PieceType::horse) | board_.pieces(PieceType::chariot) | board_.pieces(PieceType::cannon);
    for (const Square at : (board_.pieces(opponent(kUs)) & ours.all).without(theirs.all.without(major_pieces))) {
      const int dearness = int{!ours.cheap.contains(at)} + int{!(ours.cheap | ours.horses).contains(at)} +
                           int{!(ours.cheap | ours.horses | ours.cannons).contains(at)};
      add(kUs, kAttack(type_at(at), dearness, theirs.all.contains(at)));
    }
    const Bitboard loose = board_.pieces(kUs).without(ours.all);
    add(kUs,
        kLoose((loose & board_.pieces(PieceType::chariot)).count(), (loose & board_.pieces(PieceType::horse)).count(),
               (loose & board_.pieces(PieceType::cannon)).count()));
  }

  template <Side kUs>
  void aims_at_king() {
    const Square general = board_.king(opponent(kUs));
    const Bitboard occupied = board_.occupied();
    for_each_attack_line(board_, kUs, general, [&](const AttackLine& attack) {
      const Bitboard in_the_way = attack.path & occupied;
      const int count = in_the_way.count();
      if (count > attack.screens + 2) return;
      add(kUs, kAttackLine(type_at(attack.from), attack.from.file() == general.file(), std::min(count, 3)));
      if (count != attack.screens + 1) return;
      for (const Square at : in_the_way) add(kUs, kPin(type_at(at), board_.at(at).side() != kUs));
    });
  }

  template <Side kUs>
  void siege(const AttackMap& ours, const AttackMap& theirs) {
    constexpr Side kThem = opponent(kUs);
    const Square general = board_.king(kThem);
    add(kUs, kSiege(king_attacks(kThem, general).without(board_.pieces(kThem) | ours.all).count(),
                    (ours.all & palace(kThem)).count() / 2));

    const Bitboard safe = Bitboard::all().without(board_.pieces(kUs) | theirs.all);
    const SliderRays rays = slider_rays(board_, general);
    const auto any = [](Bitboard points) { return static_cast<bool>(points); };
    add(kUs, kSafeChecks(any(safe & ours.chariots & rays.slide),
                         any(safe & ours.horses & horse_origins(general, board_.occupied())),
                         any(safe & ours.cannon_moves & rays.jump),
                         any(theirs.cheap & board_.pieces(kThem, PieceType::elephant))));
  }

  template <Side kUs>
  void invasion() {
    constexpr Side kThem = opponent(kUs);
    constexpr Bitboard kLeft = squares_where([](Square at) { return at.half() == kThem && at.file() <= 4; });
    constexpr Bitboard kRight = squares_where([](Square at) { return at.half() == kThem && at.file() >= 4; });
    const int left = std::min((board_.pieces(kUs) & kLeft).count(), 3);
    const int right = std::min((board_.pieces(kUs) & kRight).count(), 3);
    const Bitboard defenders =
        board_.attacking_pieces(kThem).without(board_.pieces(PieceType::pawn)) & home_half(kThem);
    add(kUs, kInvasion(std::max(left, right), std::min(left, right), std::min(defenders.count(), 3)));
  }

  const Board& board_;
  ActivityInputs& inputs_;
};

}  // namespace

[[gnu::flatten]] ActivityInputs activity_inputs(const Board& board) {
  ActivityInputs inputs;
  ActivityLister(board, inputs).run();
  return inputs;
}

}  // namespace chuhe
