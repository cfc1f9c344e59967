#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/notation/written_move.hpp"
#include "records/record.hpp"

namespace chuhe {

struct DraftMove {
  std::optional<WrittenMove> move;  // empty for a word that stands where a move should, but is none
  std::string text;                 // as the file has it; empty if the file is not text
  int line = 0;
  Remark remark;
};

// A game as a file of any format has it, before any move has been tried on a board.
struct Draft {
  static constexpr int kMostMoves = 1'000'000;  // with the variations
  static Phrase too_many_moves();

  // Returns the new node. Past the limit, it fails the draft and returns `parent`.
  int add_move(int parent, DraftMove&& move);
  // Keeps the first fault only.
  void fail(int line, Phrase cause);
  // Past the limit on its length, empties a comment and fails the draft.
  void check_length(std::string& comment, int line);
  bool has_moves() const { return moves.size() > 1; }

  int first_line = 0;
  int fen_line = 0;
  Tags tags;
  // The start is the first that is given of this FEN, a FEN tag, and the setup; or else the usual one.
  std::string fen;
  std::optional<Setup> setup;
  bool is_unplayable = false;  // the error is that the start is not known
  // The format gives points, so ranks run from 0, and whoever makes the first move is to move.
  bool gives_points = false;
  bool says_black_starts = false;  // as with "1. ..." or 黑先
  Tree<DraftMove> moves;
  std::optional<std::string> result;  // apart from the tag
  std::optional<Problem> error;
  std::vector<Problem> warnings;
};

inline Phrase cut_short() { return {"the file is cut short", "文件不完整"}; }

// Points as most formats give them: the file, and the row from Black's back rank. They may be off the board.
inline DraftMove move_by_rows(int from_file, int from_row, int to_file, int to_row) {
  return {CoordinateMove{from_file, kRankCount - 1 - from_row, to_file, kRankCount - 1 - to_row}};
}

// In ICCS.
DraftMove move_by_name(std::string_view name, int line);

// The remark that a format's one field for comments holds. See as_one_comment().
Remark remark_of(std::string_view comment);
// With Unix line ends, and no blanks around it.
std::string tidy_comment(std::string_view comment);

}  // namespace chuhe
