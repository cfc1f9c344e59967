#include "train/starts.hpp"

#include <random>

#include "core/rules/judge.hpp"

namespace chuhe {
namespace {

class StartMaker {
 public:
  StartMaker(std::span<const Game> openings, std::uint64_t seed) : openings_(openings), random_(seed) {}

  int below(std::size_t limit) { return static_cast<int>(random_() % limit); }

  Position opening() {
    if (openings_.empty() || below(6) == 0) return after_random_moves(Position::start(), 5 + below(4));
    const Game& game = openings_[below(openings_.size())];
    return after_random_moves(game.position_at(game.plies() - below(game.plies() * 3 / 4 + 1)), 1 + below(3));
  }

  // Games between equals seldom show what one piece is worth against others, so what each side loses need not be alike.
  Position thinned_opening() {
    const Position whole = opening();
    Setup setup = setup_of(whole.board(), whole);
    const int losses = 1 + below(7);
    for (const Side side : kSides) {
      Bitboard removable = whole.board().pieces(side).without(whole.board().pieces(PieceType::king));
      for (int left = losses + below(2); left > 0 && removable; --left) {
        const Square square = member_of(removable);
        setup.pieces[square] = {};
        removable ^= Bitboard::of(square);
      }
    }
    const auto thinner = Position::from(setup);
    return thinner ? *thinner : whole;
  }

  Position ending() {
    for (;;) {
      Setup setup{.to_move = kSides[below(2)]};
      const int attackers = 1 + below(4);
      add_army(setup, Side::red, attackers);
      add_army(setup, Side::black, below(attackers + 1));
      if (const auto position = Position::from(setup)) return *position;
    }
  }

  // Full of pieces and of mates, as a composed problem is.
  Position melee() {
    for (;;) {
      Setup setup{.to_move = kSides[below(2)]};
      for (const Side side : kSides) add_army(setup, side, 3 + below(5));
      if (const auto position = Position::from(setup)) return *position;
    }
  }

 private:
  Square member_of(Bitboard squares) {
    for (int skipped = below(squares.count()); skipped > 0; --skipped) ++squares;
    return squares.first();
  }

  Position after_random_moves(Position position, int plies) {
    for (; plies > 0; --plies) {
      const MoveList moves = legal_moves(position.board());
      if (!moves.empty()) position.play(moves[below(moves.size())]);
    }
    return position;
  }

  void add_army(Setup& setup, Side side, int attackers) {
    using enum PieceType;
    constexpr std::array kAttackers{chariot, horse, horse, cannon, cannon, pawn, pawn, pawn};
    const auto add = [&](PieceType type) {
      const Piece piece(side, type);
      const Bitboard empty = squares_where([&setup](Square square) { return !setup.pieces[square]; });
      // In real endings a general is mostly on its back rank.
      const bool stays_back = type == king && below(3) != 0;
      const Bitboard points = kReachable[piece] & empty & (stays_back ? kRanks["e0"_sq.seen_by(side).rank()] : empty);
      if (points) setup.pieces[member_of(points)] = piece;
    };
    add(king);
    for (const PieceType guard : {advisor, elephant}) {
      for (int count = std::min(below(4), 2); count > 0; --count) add(guard);
    }
    for (; attackers > 0; --attackers) add(kAttackers[below(kAttackers.size())]);
  }

  std::span<const Game> openings_;
  std::mt19937_64 random_;
};

}  // namespace

Position random_start(std::span<const Game> openings, std::uint64_t seed,
                      const std::function<Score(const Position&)>& value_of) {
  constexpr int kLargestLead = 250;
  // Many an ending is drawn despite a large lead.
  constexpr int kLargestLeadInEnding = 600;
  constexpr int kTriesPerOpening = 100;
  StartMaker maker(openings, seed);
  const int kind = maker.below(16);
  for (int tries = 0;; ++tries) {
    // The openings given may all be lost for one side.
    const bool is_ending = kind < 3 || tries >= kTriesPerOpening;
    const Position position = is_ending   ? maker.ending()
                              : kind == 3 ? maker.melee()
                              : kind < 6  ? maker.thinned_opening()
                                          : maker.opening();
    if (judge(Game(position))) continue;
    const Score value = value_of(position);
    const bool is_open = std::abs(value.value()) <= (is_ending ? kLargestLeadInEnding : kLargestLead);
    if (is_open || tries >= 2 * kTriesPerOpening) return position;
  }
}

}  // namespace chuhe
