#pragma once

// What a finding's move does, as a teacher puts it.

#include "study/motifs/played_line.hpp"
#include "study/review/findings.hpp"

namespace chuhe {

struct Clause {
  Phrase words;
  bool is_deed;                // the move is its subject: "forks the horse and the cannon". Otherwise it has its own.
  bool tells_capture = false;  // what that move takes
};

// `line` is the finding's, seen by the side that gains. Not for a mate.
Clause clause_of(const Finding& finding, const PlayedLine& line);

// "a horse", "an elbow-horse mate". Chinese needs no article.
Phrase with_article(Phrase noun);

}  // namespace chuhe
