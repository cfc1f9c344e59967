#include "engines/outside/perft_difference.hpp"

#include "core/check_pin_masks.hpp"
#include "core/legal_moves.hpp"
#include "core/rules/illegal_move.hpp"
#include "core/text/names.hpp"

namespace chuhe {
namespace {

using MoveCounts = OutsideEngine::MoveCounts;

auto find_move(const MoveCounts& counts, Move move) {
  return std::find_if(counts.begin(), counts.end(), [move](const auto& entry) { return entry.first == move; });
}

Phrase rule_of_piece(const Board& board, Move move) {
  const Piece piece = board.at(move.from());
  switch (piece.type()) {
    case PieceType::horse:
      return phrase("the horse's leg on {} is free", "马腿 {} 没有被蹩住", name_of(horse_leg(move.from(), move.to())));
    case PieceType::elephant:
      return phrase("the elephant's eye on {} is free", "象眼 {} 没有被塞住",
                    name_of(elephant_eye(move.from(), move.to())));
    case PieceType::cannon:
      if (!board.is_capture(move)) return {"a cannon that does not capture needs no screen", "炮不吃子时不需要炮架"};
      return phrase("the cannon has exactly one screen, on {}", "炮恰好有一个炮架，在 {}",
                    name_of((between(move.from(), move.to()) & board.occupied()).first()));
    case PieceType::king:
      return phrase("the general is not attacked on {}, and the generals are not left facing each other",
                    "将帅在 {} 不受攻击，也不会直接对面", name_of(move.to()));
    case PieceType::pawn:
      if (move.from().rank() == move.to().rank()) {
        return {"a pawn that has crossed the river may step sideways", "过河的兵卒可以横走"};
      }
      [[fallthrough]];
    default: return phrase("it is an ordinary move of the {}", "这是{}的普通走法", kind_of(piece));
  }
}

// The rule that a generator has most likely got wrong, if it lacks this legal move.
Phrase rule_behind_legal_move(const Board& board, Move move) {
  Phrase rule = rule_of_piece(board, move);
  const CheckPinMasks masks(board, board.side_to_move());
  if (masks.in_check()) return phrase("{}, and the move answers the check", "{}，而且这步棋能解将", rule);
  if (!masks.pinned().contains(move.from())) return rule;
  return phrase("{}, and though the piece is pinned, its general is still shielded afterwards",
                "{}，而且这个棋子虽被牵制，走后将帅仍然安全", rule);
}

std::optional<PerftDifference> compare_lists(const Game& game, const MoveCounts& theirs) {
  const Board& board = game.position().board();
  for (auto entry = theirs.begin(); entry != theirs.end(); ++entry) {
    const Move move = entry->first;
    if (!is_legal(board, move)) {
      return PerftDifference{game, PerftDifference::Kind::extra, move, why_illegal(board, move)};
    }
    if (find_move(theirs, move) != entry) {
      return PerftDifference{game, PerftDifference::Kind::extra, move, {"it is listed twice", "这步棋列了两次"}};
    }
  }
  for (const Move move : legal_moves(board)) {
    // Some engines leave out a move that has no continuation, but the caller has put those back.
    if (find_move(theirs, move) == theirs.end()) {
      return PerftDifference{game, PerftDifference::Kind::missing, move, rule_behind_legal_move(board, move)};
    }
  }
  return std::nullopt;
}

}  // namespace

Result<PerftComparison, EngineFault> compare_perft(Game game, int depth, Perft& ours, const Divider& theirs) {
  PerftComparison comparison;
  for (int left = depth; left > 0; --left) {
    auto their_counts = theirs(game, left);
    if (!their_counts) return their_counts.error();
    const PerftResult our_counts = *ours.count(game.position().board(), left);
    if (left == depth) {
      comparison.our_nodes = our_counts.total.nodes;
      for (const auto& entry : *their_counts) comparison.their_nodes += entry.second;
    }
    for (const auto& [move, counts] : our_counts.by_move) {
      if (counts.nodes == 0 && find_move(*their_counts, move) == their_counts->end()) {
        their_counts->emplace_back(move, 0);
      }
    }
    if (auto difference = compare_lists(game, *their_counts)) {
      comparison.difference = std::move(difference);
      break;
    }
    const auto differing = std::find_if(our_counts.by_move.begin(), our_counts.by_move.end(), [&](const auto& entry) {
      return find_move(*their_counts, entry.first)->second != entry.second.nodes;
    });
    if (differing == our_counts.by_move.end()) break;
    // This stands unless a deeper look finds the cause.
    comparison.difference = {
        game,
        PerftDifference::Kind::miscounted,
        differing->first,
        {"its moves are right when it is given the next position, so look at how it makes, takes back or hashes a move",
         "单独给它下一个局面时着法是对的，请检查它走子、悔棋或置换表的代码"}};
    game.play(differing->first);
  }
  return comparison;
}

}  // namespace chuhe
