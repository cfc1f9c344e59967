#include "study/motifs/played_line.hpp"

#include <algorithm>

#include "core/attacks.hpp"
#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/threats.hpp"

namespace chuhe {

PlayedLine::PlayedLine(const Board& start, std::span<const Move> moves, Side attacker)
    : moves_(moves.begin(), moves.end()), boards_{start}, attacker_(attacker) {
  for (const Move next : moves) {
    boards_.push_back(next ? end().after(next) : with_turn(end(), opponent(end().side_to_move())));
  }
}

std::vector<int> PlayedLine::plies_of(Side side) const {
  std::vector<int> own;
  for (int ply = start().side_to_move() == side ? 0 : 1; ply < plies(); ply += 2) {
    if (move(ply)) own.push_back(ply);
  }
  return own;
}

bool PlayedLine::checks(int ply) const { return move(ply) && in_check(after(ply), after(ply).side_to_move()); }

bool PlayedLine::is_called_for(int ply) const {
  if (!move(ply) || !move(ply - 1)) return false;
  const auto is_fled = [&](Move threat) { return threat.to() == move(ply).from(); };
  return is_forced(ply) || std::ranges::any_of(new_threats(before(ply - 1), move(ply - 1)), is_fled);
}

bool PlayedLine::is_forcing(int ply) const {
  return move(ply) && (checks(ply) || !new_threats(before(ply), move(ply)).empty());
}

bool PlayedLine::goes_to_work(int ply) const {
  const Square piece = origin_of(move(ply).from(), ply);
  for (int later = ply; later < plies(); later += 2) {
    if (origin_of(move(later).from(), later) == piece && (taken(later) || is_forcing(later))) return true;
  }
  return false;
}

bool PlayedLine::is_trade(int ply) const {
  const auto is_even = [this](int first) { return taken(first) && gain(first, first + 2) == 0; };
  return is_major(taken(ply)) && (is_even(ply - 1) || is_even(ply));
}

bool PlayedLine::ends_in_mate() const {
  return plies() > 0 && end().side_to_move() == defender() && count_legal_moves(end()) == 0;
}

int PlayedLine::gain(int first, int last) const {
  int sum = 0;
  for (int ply = first; ply < last; ++ply) {
    if (taken(ply)) sum += (taken(ply).side() == attacker_ ? -1 : 1) * worth_on(before(ply), move(ply).to());
  }
  return sum;
}

std::optional<int> PlayedLine::capture_of(Square point, int ply) const {
  for (int later = ply + 1; later < plies(); ++later) {
    if (!move(later)) continue;
    if (move(later).to() == point) return later;
    if (move(later).from() == point) point = move(later).to();
  }
  return std::nullopt;
}

std::optional<int> PlayedLine::outright_capture_of(Square point, int ply, int latest) const {
  const std::optional<int> capture = capture_of(point, ply);
  if (!capture || *capture > latest || is_recapture(*capture) || is_recapture(*capture + 1)) return std::nullopt;
  return capture;
}

Square PlayedLine::origin_of(Square point, int ply) const {
  while (--ply >= 0) {
    if (move(ply) && move(ply).to() == point) point = move(ply).from();
  }
  return point;
}

Bitboard path_of(Piece piece, Move move) {
  if (piece.type() == PieceType::horse) return Bitboard::of(horse_leg(move.from(), move.to()));
  if (piece.type() == PieceType::elephant) return Bitboard::of(elephant_eye(move.from(), move.to()));
  return kCross[move.from()].contains(move.to()) ? between(move.from(), move.to()) : Bitboard{};
}

bool is_safe(const Board& board, Move move) {
  const bool takes_king = board.at(move.to()).type() == PieceType::king;
  return !takes_king && is_legal(board, move) && exchange_gain(board, move) >= 0;
}

}  // namespace chuhe
