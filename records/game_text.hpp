#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/notation/written_move.hpp"
#include "records/record.hpp"

namespace chuhe {

// A game as a text file has it, before any move has been tried on a board.
struct GameText {
  struct MoveText {
    std::optional<WrittenMove> move;  // empty for a word that stands where a move should, but is none
    std::u32string text;
    int line;
  };

  int first_line = 0;
  int fen_line = 0;
  Tags tags;
  std::vector<MoveText> moves;  // the main line
  std::optional<std::string> result;
  std::optional<Problem> error;
  std::vector<Problem> warnings;

  bool is_empty() const { return tags.all().empty() && moves.empty() && !error; }
};

// Plays the moves. Where the text leaves a choice open (the rank numbering, who starts, which of two pieces on a file),
// the reading that gets furthest is taken.
Record replay(GameText text);

}  // namespace chuhe
