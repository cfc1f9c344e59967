#include "eval/network/activity_inputs.hpp"

#include "core/attacks.hpp"
#include "support/positions.hpp"

namespace chuhe {

namespace {

// The plain twin of the lanes: one side, one piece and one point at a time.
class PlainActivity {
 public:
  PlainActivity(const Board& board, Side us) : board_(board), us_(us), them_(opponent(us)) {}

  std::vector<int> inputs() const {
    std::vector<int> found{siege(), raids(), army(), invasion(), line(kFileInputs, 0, us_ == Side::red ? -1 : 1)};
    for (const int wing : {-1, 1}) {
      const auto is_our_line_piece = [this](Piece piece) {
        return piece == Piece(us_, chariot) || piece == Piece(us_, cannon);
      };
      if (std::ranges::any_of(seen_from_general(wing, 0), is_our_line_piece)) {
        found.push_back(line(kRankInputs, wing, 0));
      }
    }
    for (const PieceType type : {chariot, horse, cannon}) {
      for (const Square from : board_.pieces(us_, type)) found.push_back(of_piece(from));
      found.insert(found.end(), 2 - board_.count(us_, type), kNoPieceInput);
    }
    return found;
  }

 private:
  using enum PieceType;

  static int one_if(Bitboard points) { return points ? 1 : 0; }

  Bitboard attacks_of(Square from) const {
    return board_.at(from).type() == cannon ? slider_rays(board_, from).jump : reach(board_, from);
  }
  Bitboard attacks_by(Side side, std::initializer_list<PieceType> types) const {
    Bitboard points;
    for (const PieceType type : types) {
      for (const Square from : board_.pieces(side, type)) points |= attacks_of(from);
    }
    return points;
  }
  // Pawns together count once, as do guards.
  Bitboard attacked(Side side, int times) const {
    std::vector sets{attacks_by(side, {pawn}), attacks_by(side, {advisor, elephant}), attacks_by(side, {king})};
    for (const PieceType type : {chariot, horse, cannon}) {
      for (const Square from : board_.pieces(side, type)) sets.push_back(attacks_of(from));
    }
    return squares_where([&](Square at) {
      return std::ranges::count_if(sets, [at](Bitboard set) { return set.contains(at); }) >= times;
    });
  }
  Bitboard by_cheaper_than(PieceType type) const {
    return attacks_by(them_, {pawn, advisor, elephant}) |
           (type == chariot ? attacks_by(them_, {horse, cannon}) : Bitboard{});
  }
  Bitboard safe_moves(Square from) const {
    const PieceType type = board_.at(from).type();
    const Bitboard moves = reach(board_, from).without(type == cannon ? board_.occupied() : board_.pieces(us_));
    return moves.without(by_cheaper_than(type) | attacked(them_, 1).without(attacked(us_, type == cannon ? 1 : 2)));
  }
  int has_safe_move(PieceType type, Bitboard targets) const {
    Bitboard moves;
    for (const Square from : board_.pieces(us_, type)) moves |= safe_moves(from);
    return one_if(moves & targets);
  }
  int danger(Square at) const {
    if (by_cheaper_than(board_.at(at).type()).contains(at)) return 4;
    return (attacked(them_, 1).contains(at) ? 2 : 0) + (attacked(us_, 1).contains(at) ? 0 : 1);
  }

  int of_piece(Square from) const {
    const Bitboard moves = safe_moves(from);
    const int in_palace = (attacks_of(from) & palace(them_)).count();
    const int is_across = from.half() == them_ ? 1 : 0;
    if (board_.at(from).type() == cannon) {
      return kCannonInputs(std::min((moves.count() + 1) / 2, 6), danger(from), std::min(in_palace, 2),
                           std::min((attacks_of(from) & board_.pieces(them_)).count(), 2), is_across);
    }
    if (board_.at(from).type() == horse) {
      const Bitboard ahead =
          squares_where([&](Square at) { return at.seen_by(us_).rank() > from.seen_by(us_).rank(); });
      return kHorseInputs(std::min(moves.count(), 6), danger(from), std::min((moves & ahead).count(), 2),
                          one_if(moves & home_half(them_)) + is_across + std::min(in_palace, 1));
    }
    const Bitboard minors = board_.pieces(them_, horse) | board_.pieces(them_, cannon);
    const Bitboard loose = (minors | board_.pieces(them_, chariot)).without(attacked(them_, 1));
    const SliderRays rays = slider_rays(board_, from);
    return kChariotInputs(std::min((moves.count() + 1) / 2, 7), danger(from), std::min((in_palace + 1) / 2, 2),
                          std::min(((moves & home_half(them_)).count() + 3) / 4, 2),
                          one_if(rays.slide & minors) * one_if(rays.jump & loose));
  }

  int siege() const {
    const Square general = board_.king(them_);
    const SliderRays rays = slider_rays(board_, general);
    return kSiegeInputs(
        std::min(reach(board_, general).without(board_.pieces(them_) | attacked(us_, 1)).count(), 3),
        std::min(((attacked(us_, 1) & palace(them_)).count() + 1) / 2, 4), has_safe_move(chariot, rays.slide),
        has_safe_move(horse, horse_origins(general, board_.occupied())), has_safe_move(cannon, rays.jump));
  }

  int raids() const {
    const Bitboard hanging =
        attacked(us_, 1).without(attacked(them_, 1)) | attacked(us_, 2).without(attacked(them_, 2));
    const auto peril = [&](PieceType type) {
      return one_if(board_.pieces(them_, type) & attacked(us_, 1)) + one_if(board_.pieces(them_, type) & hanging);
    };
    const auto is_linked = [&](PieceType type) { return one_if(board_.pieces(them_, type) & by_cheaper_than(horse)); };
    const Bitboard pawns = board_.pieces(them_, pawn) & hanging;
    return kRaidInputs(std::min((pawns & home_half(them_)).count(), 2), peril(advisor), peril(elephant),
                       one_if(pawns & home_half(us_)), is_linked(advisor), is_linked(elephant));
  }

  int army() const {
    return kArmyInputs(board_.count(us_, chariot), board_.count(us_, horse), board_.count(us_, cannon),
                       std::min(board_.count(us_, pawn), 3), board_.count(them_, advisor),
                       board_.count(them_, elephant));
  }

  int invasion() const {
    const auto in_their_half = [this](Bitboard points) { return std::min((points & home_half(them_)).count(), 3); };
    const int left = in_their_half(board_.pieces(us_) & squares_where([](Square at) { return at.file() <= 4; }));
    const int right = in_their_half(board_.pieces(us_) & squares_where([](Square at) { return at.file() >= 4; }));
    return kInvasionInputs(
        std::max(left, right), std::min(left, right),
        in_their_half(board_.pieces(them_, chariot) | board_.pieces(them_, horse) | board_.pieces(them_, cannon)),
        in_their_half(board_.pieces(us_, pawn)));
  }

  std::vector<Piece> seen_from_general(int file_step, int rank_step) const {
    std::vector<Piece> pieces;
    int file = board_.king(them_).file() + file_step;
    int rank = board_.king(them_).rank() + rank_step;
    for (; file >= 0 && file < kFileCount && rank >= 0 && rank < kRankCount; file += file_step, rank += rank_step) {
      if (const Piece piece = board_.at(kSquares[rank * kFileCount + file])) pieces.push_back(piece);
    }
    return pieces;
  }

  int line(const InputBlock& block, int file_step, int rank_step) const {
    const std::array kinds{Piece{},
                           Piece(them_, advisor),
                           Piece(them_, elephant),
                           Piece(them_, horse),
                           Piece(them_, chariot),
                           Piece(them_, cannon),
                           Piece(them_, pawn),
                           Piece(us_, horse),
                           Piece(us_, chariot),
                           Piece(us_, cannon),
                           Piece(us_, king)};
    std::vector<Piece> pieces = seen_from_general(file_step, rank_step);
    pieces.resize(3);
    const auto kind = [&](Piece piece) {
      if (piece == Piece(us_, pawn)) piece = Piece(them_, pawn);
      // Our guards count as nothing.
      return static_cast<int>((std::ranges::find(kinds, piece) - kinds.begin()) % std::ssize(kinds));
    };
    return block(kind(pieces[0]), kind(pieces[1]), std::max(kind(pieces[2]) - 7, 0));
  }

  const Board& board_;
  Side us_;
  Side them_;
};

std::vector<int> activity_of(const Board& board, Side side) {
  const PerSide<ActivityInputs> inputs = activity_inputs(board);
  return {inputs[side].all().begin(), inputs[side].all().end()};
}

}  // namespace

TEST(ActivityInputs, TheLanesGiveWhatOnePieceAtATimeDoes) {
  for (const Position& position : random_positions(31, 300)) {
    for (const Side side : kSides) {
      ASSERT_THAT(activity_of(position.board(), side),
                  UnorderedElementsAreArray(PlainActivity(position.board(), side).inputs()))
          << to_fen(position);
    }
  }
}

TEST(ActivityInputs, AreBlindToColourAndWing) {
  for (const Position& position : random_positions(32, 300)) {
    const Board& board = position.board();
    const auto as_they_stand = UnorderedElementsAreArray(activity_of(board, Side::red));
    ASSERT_THAT(activity_of(board.mirrored(), Side::red), as_they_stand) << to_fen(position);
    ASSERT_THAT(activity_of(board.colours_swapped(), Side::black), as_they_stand) << to_fen(position);
  }
}

// Worked out by hand. From Black's general, Red has a hollow cannon and then its own general; along the rank there is
// an advisor, an elephant and Red's chariot. Two of Red's pieces are on the left wing, one of them on the centre file.
TEST(ActivityInputs, ShowWhatIsLinedUpOnTheGeneral) {
  EXPECT_THAT(activity_of(board_of("R1bak4/9/2n6/4C4/9/9/P8/9/9/4K4 w"), Side::red),
              IsSupersetOf({kFileInputs(9, 10, 0), kRankInputs(1, 2, 1), kArmyInputs(1, 0, 1, 1, 1, 1),
                            kInvasionInputs(2, 1, 1, 0)}));
}

}  // namespace chuhe
