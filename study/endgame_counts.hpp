#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/game.hpp"
#include "endgames/endgame.hpp"

namespace chuhe {

// How many games reach each endgame that is small enough for a table.
class EndgameCounts {
 public:
  void add(const Game& game);
  std::vector<std::pair<Endgame, int>> commonest_first() const;

 private:
  std::map<std::string, int> games_;
};

}  // namespace chuhe
