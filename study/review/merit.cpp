#include "study/review/merit.hpp"

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "eval/win_model.hpp"
#include "study/motifs/played_line.hpp"

namespace chuhe {
namespace {

// Anybody answers a check, takes what is free, and moves a piece that is attacked.
bool is_obvious(const Position& position, Move move) {
  const Board& board = position.board();
  return position.in_check() || exchange_gain(board, move) > 0 ||
         gainful_capture_on(with_turn(board, opponent(board.side_to_move())), move.from());
}

// The piece is taken and not soon won back, yet the move is as good as any, in a game that is neither lost nor over.
bool is_sound_sacrifice(const Board& board, const Comparison& comparison) {
  constexpr int kPliesBehind = 6;
  const Line& own = comparison.played;
  const PlayedLine line(board, own.moves, board.side_to_move());
  const double points = expected_points(own.score);
  const bool is_sound = comparison.loss() < 2 && (line.ends_in_mate() || (points >= 50 && points < 97));
  if (!is_sound || !is_major(line.mover(0)) || !line.takes_last_mover(1)) return false;
  if (line.plies() <= kPliesBehind && !line.ends_in_mate()) return false;
  for (int plies = 2; plies <= kPliesBehind; plies += 2) {
    if (line.gain(0, plies) > -2) return false;
  }
  return true;
}

Result<bool, EngineFault> is_only_move(Engine& engine, SearchRequest request, const Limits& thorough, const Line& own,
                                       const Signals& signals) {
  for (const Move move : legal_moves(request.game.position().board())) {
    if (move != own.moves.front()) request.candidates.push_back(move);
  }
  if (request.candidates.empty()) return false;
  for (const Limits& limits : {Limits(request.limits), thorough}) {
    request.limits = limits;
    const auto others = analyse_for_score(engine, request, signals);
    if (!others) return others.error();
    if (loss_of(own.score, others->lines.front().score) < kLeastLoss[Label::blunder]) return false;
  }
  return true;
}

}  // namespace

Result<std::optional<Merit>, EngineFault> merit_of(Engine& engine, SearchRequest request, const Limits& thorough,
                                                   const Comparison& comparison, const Signals& signals) {
  constexpr double kFightingChance = 35;
  const Position position = request.game.position();
  const Move move = comparison.played.moves.front();
  std::optional<Merit> merit;
  if (is_obvious(position, move)) return merit;
  if (is_sound_sacrifice(position.board(), comparison)) {
    request.limits = thorough;
    const auto again = compare_with_best(engine, request, move, signals);
    if (!again) return again.error();
    if (is_sound_sacrifice(position.board(), *again)) merit = Merit::sound_sacrifice;
  } else if (move == comparison.best.moves.front() && expected_points(comparison.best.score) >= kFightingChance) {
    const auto is_alone = is_only_move(engine, std::move(request), thorough, comparison.best, signals);
    if (!is_alone) return is_alone.error();
    if (*is_alone) merit = Merit::only_move;
  }
  return merit;
}

}  // namespace chuhe
