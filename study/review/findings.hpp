#pragma once

// Why a move was bad. A score only says that it was; a finding is something that one of the two lines shows on the
// board, and the other does not.

#include <vector>

#include "core/game.hpp"
#include "eval/score.hpp"
#include "study/motifs/motif.hpp"

namespace chuhe {

struct Finding {
  enum class Stake : std::uint8_t {
    mate,
    rule,  // the move loses by perpetual check or chase
    material,
    position,
    relief,  // the line rids the mover of the motif, which stood against him
  };

  Sighting sighting;  // its ply counts from the position, so in the line played, 0 is the move itself
  Stake stake;
  bool is_missed =
      false;  // then the better line shows it for the mover, and otherwise the line played for the opponent
  // Of material: what the line wins beyond the other, the most valuable first, and what it gives for that.
  std::vector<Piece> won;
  std::vector<Piece> given;
  bool was_threatened = false;  // the opponent could have done it before the move too

  // Counted from 1 in the better line or the refutation, of which the move played is ply 0.
  int ply_in_shown_line() const { return sighting.ply + (is_missed ? 1 : 0); }
};

struct TwoLines {
  Position start;
  Move last_capture{};       // the opponent's move before, if it took a piece
  std::vector<Move> better;  // empty to compare with the position as it stands
  std::vector<Move> played;  // it may start with Move{}, to ask what passing allows
  Score better_score;        // the mover's
  Score played_score;
  bool is_forfeit = false;  // the line played ends in the mover's loss by a repetition rule

  // Whether a first move takes the piece that has just captured.
  bool takes_back(Move move) const { return last_capture && last_capture.to() == move.to(); }
};

// At most one thing that the move allows and one that it misses, the weightier first.
std::vector<Finding> findings_of(const TwoLines& lines);

}  // namespace chuhe
