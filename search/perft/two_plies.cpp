#include "search/perft/two_plies.hpp"

#include "core/generator.hpp"
#include "core/legal_moves.hpp"
#include "search/perft/reply_model.hpp"

namespace chuhe {
namespace {

template <Side kReplier>
struct PredictingSink {
  const Board& board;
  const ReplyModel<kReplier>& model;
  int total = 0;
  MoveList to_count{};
  MoveList to_count_king{};

  [[gnu::always_inline]] void add(Square from, Bitboard targets) {
    const PieceType type = board.at(from).type();
    const Bitboard unpredictable = model.unpredictable(from, type, targets);
    const Bitboard predicted = targets ^ unpredictable;
    const Bitboard near_king = model.changing_king_replies(from, type, predicted);
    total += predicted.count() * (model.other_replies() + model.change(from));
    total += (predicted ^ near_king).count() * model.king_replies();
    for (const Square to : predicted) total += model.change(to);
    for (const Square to : unpredictable) to_count.push_back({from, to});
    for (const Square to : near_king) to_count_king.push_back({from, to});
  }
  [[gnu::always_inline]] void add(Square from, Cross lines) { add(from, spread(from, lines)); }
  [[gnu::always_inline]] void add_pawns(Bitboard targets, int step) {
    for (const Square to : targets) add(to.shifted(-step), Bitboard::of(to));
  }
};

template <Side kReplier>
int count_replies(const Board& board, const MoveList& moves) {
  int total = 0;
  for (const Move move : moves) total += count_moves<kReplier>(board.after(move));
  return total;
}

template <Side kMover>
int count_two_plies_for(const Board& board) {
  constexpr Side kReplier = opponent(kMover);
  const CheckPinMasks masks(board, kReplier);
  // An unscreened cannon facing the king is rare enough not to be worth modelling.
  if (masks.check_mask() != Bitboard::all()) return count_replies<kReplier>(board, legal_moves(board));

  const ReplyModel<kReplier> model(board, masks);
  PredictingSink<kReplier> sink{board, model};
  Generator<kMover>(board).all_moves(sink);
  int total = sink.total + count_replies<kReplier>(board, sink.to_count);
  for (const Move move : sink.to_count_king) total += ReplyModel<kReplier>::count_king_replies(board.after(move));
  return total;
}

}  // namespace

std::uint64_t count_two_plies(const Board& board) {
  return board.side_to_move() == Side::red ? count_two_plies_for<Side::red>(board)
                                           : count_two_plies_for<Side::black>(board);
}

}  // namespace chuhe
