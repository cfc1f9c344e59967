#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/board.hpp"
#include "core/move.hpp"

namespace chuhe {

// A line with the board at each step, seen by the side whose doings are looked for. Plies count from 0.
class PlayedLine {
 public:
  // The moves must be legal. Move{} passes.
  PlayedLine(const Board& start, std::span<const Move> moves, Side attacker);

  Side attacker() const { return attacker_; }
  Side defender() const { return opponent(attacker_); }
  // A point named as if Red attacked.
  Square seen(Square point) const { return point.seen_by(attacker_); }

  int plies() const { return static_cast<int>(moves_.size()); }
  std::vector<int> attacking_plies() const { return plies_of(attacker()); }
  std::vector<int> defending_plies() const { return plies_of(defender()); }
  const Board& start() const { return boards_.front(); }
  const Board& end() const { return boards_.back(); }
  const Board& before(int ply) const { return boards_[ply]; }
  const Board& after(int ply) const { return boards_[ply + 1]; }

  // These take any ply, and find nothing outside the line.
  Move move(int ply) const { return ply >= 0 && ply < plies() ? moves_[ply] : Move{}; }
  Piece mover(int ply) const { return move(ply) ? before(ply).at(move(ply).from()) : Piece{}; }
  Piece taken(int ply) const { return move(ply) ? before(ply).at(move(ply).to()) : Piece{}; }
  bool checks(int ply) const;
  bool takes_last_mover(int ply) const { return move(ply) && move(ply - 1) && move(ply).to() == move(ply - 1).to(); }
  bool moves_again(int ply) const { return move(ply) && move(ply - 2) && move(ply).from() == move(ply - 2).to(); }
  bool is_recapture(int ply) const { return takes_last_mover(ply) && taken(ply - 1); }
  bool is_forced(int ply) const { return move(ply) && (checks(ply - 1) || takes_last_mover(ply)); }
  // Forced, or the flight of a piece that the move before has threatened.
  bool is_called_for(int ply) const;
  // A check, or a new threat.
  bool is_forcing(int ply) const;
  // Whether the piece that moves at `ply` threatens, checks or takes something, then or later.
  bool goes_to_work(int ply) const;
  // Either half of an even trade of major pieces.
  bool is_trade(int ply) const;

  // By the attacker, and by stalemate too.
  bool ends_in_mate() const;
  // The attacker's captures less the defender's, over the plies from `first` to before `last`.
  int gain(int first, int last) const;
  int gain() const { return gain(0, plies()); }
  // The later ply that takes the piece which stands on `point` after `ply`, wherever it has gone by then.
  std::optional<int> capture_of(Square point, int ply) const;
  // The same, if that is by ply `latest`, and in no exchange.
  std::optional<int> outright_capture_of(Square point, int ply, int latest) const;
  // Where the piece that stands on `point` before `ply` stood at the start.
  Square origin_of(Square point, int ply) const;
  Square origin_of_prey(int ply) const { return origin_of(move(ply).to(), ply); }

 private:
  std::vector<int> plies_of(Side side) const;

  std::vector<Move> moves_;
  std::vector<Board> boards_;
  Side attacker_;
};

// The points that must be empty for a move, or hold just its screen.
Bitboard path_of(Piece piece, Move move);

// Whether the side to move may make the move, and loses nothing by the exchange that it invites.
bool is_safe(const Board& board, Move move);

}  // namespace chuhe
