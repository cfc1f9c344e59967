#pragma once

// The answers that are printed with a sheet of problems.

#include "core/notation/write_move.hpp"
#include "records/record.hpp"
#include "search/searcher.hpp"

namespace chuhe {

// A game that has a start of its own is a problem with its answer. Of any other, the last position is the problem.
const Position& problem_position(const Record& record);

struct WorksheetAnswer {
  Phrase text;
  bool is_unproved = false;  // it is only the engine's choice
};

class WorksheetAnswerer {
 public:
  WorksheetAnswerer(Notation notation, std::uint64_t nodes) : notation_(notation), limits_{.nodes = nodes} {}

  // The record's own if it has one, or else a proved mate, or else the engine's line.
  WorksheetAnswer answer(const Record& record, const Signals& signals);

 private:
  static constexpr int kHashMegabytes = 16;

  std::string numbered(const Board& board, std::span<const Move> moves) const;
  WorksheetAnswer worked_out(const Position& position, const Signals& signals);

  Notation notation_;
  Limits limits_;
  Searcher searcher_{kHashMegabytes};
};

}  // namespace chuhe
