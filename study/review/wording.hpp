#pragma once

// What the two halves of clause_of() share: material_words.cpp and quiet_words.cpp.

#include "core/text/names.hpp"
#include "study/review/motif_words.hpp"

namespace chuhe {

Clause material_clause(const Finding& finding, const PlayedLine& line);
Clause quiet_clause(const Finding& finding, const PlayedLine& line);

// The names of the sides, pieces and points of one sighting.
class Wording {
 public:
  Wording(const Finding& finding, const PlayedLine& line)
      : finding_(finding), line_(line), ply_(finding.sighting.ply), points_(finding.sighting.points) {}

 protected:
  static Phrase piece_on(const Board& board, Square point) { return name_at(board.at(point), point); }
  const Board& board() const { return line_.after(ply_); }
  Phrase us() const { return name_of(line_.attacker()); }
  Phrase them() const { return name_of(line_.defender()); }
  Phrase piece(std::size_t index) const { return piece_on(board(), points_[index]); }
  Phrase kind(std::size_t index) const { return kind_of(board().at(points_[index])); }
  Phrase prey() const { return piece_on(line_.before(ply_), line_.move(ply_).to()); }
  std::string point() const { return name_of(points_.front()); }

  const Finding& finding_;
  const PlayedLine& line_;
  int ply_;
  const std::vector<Square>& points_;
};

}  // namespace chuhe
