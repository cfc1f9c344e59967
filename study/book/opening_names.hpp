#pragma once

#include <string_view>

#include "core/game.hpp"
#include "core/text/phrase.hpp"

namespace chuhe {

// An opening is known by where some pieces stand, so move order and mirror images make no difference.
struct Opening {
  // A later position may rename a first move, but a system only to one of its own variations.
  enum class Level : std::uint8_t { first_moves, system, variation };

  char volume;  // of ECCO, the Encyclopedia of Chinese Chess Openings
  Level level;
  std::string_view pattern;  // "Ce2 .h2": a Red cannon on e2, and nothing on h2
  int most_moved;            // pieces that may have left their starting points
  std::string_view english;
  std::string_view chinese;

  Phrase name() const { return {std::string(english), std::string(chinese)}; }
};

// Null if it has no name.
const Opening* opening_of(const Game& game);

}  // namespace chuhe
